## The board

board-title = 주사위 윷놀이
board-start = 시작
board-finish = 도착
board-square = 칸
board-score = 점수
board-next = 다음 칸
board-shortcut = 지름길
board-key-arrows = → 다음 칸, ⇒ 지름길(그 칸에서 출발할 때만 탑니다)
board-key-names = 바깥 둘레의 30은 { $outer }, 안쪽 지름길의 30은 { $inner }처럼 부릅니다.
board-key-play = [ ] 말이 멈춘 칸, #1은 마지막 턴이 끝난 뒤 1번 말의 위치
board-key-move = ( ) 출발하는 칸, [ ] 멈추는 칸, #1은 1번 말의 위치
board-key-piece = #1은 1번 말의 위치
board-looks-alike = 게임판을 그려도 실제 게임판과 똑같이 보입니다. 다른 점은 아래 표에 있습니다.

## A table of moves

play-turn = 턴
play-die = 주사위
play-piece = 말
play-from = 출발 칸
play-to = 멈춘 칸
play-gain = 점수
play-total = 합계
play-shortcut = 지름길
play-lost = { $points }점 손해
play-blocked = { $by }번이 { $piece }번을 막음
play-excerpt = 전체 { $all }턴 중 { $first }~{ $last }턴
play-key-mark = 표시한 턴은 > < 사이의 줄입니다.

## yut explain

explain-dice = 주사위:
explain-best = 최고 점수: { $score }
explain-unused = 말이 모두 도착해서 마지막 주사위 { $dice }개는 쓰지 않습니다.
explain-turn = { $turn }턴, 주사위 { $die }
explain-move = { $piece }번 말이 { $from } 칸에서 { $to } 칸으로 갑니다. +{ $gain }점, 합계 { $total }점.
explain-shortcut = { $piece }번 말이 { $from } 칸에서 지름길을 타고 { $to } 칸으로 갑니다. +{ $gain }점, 합계 { $total }점.
explain-blocked = { $piece }번 말은 움직일 수 없습니다. 멈출 자리인 { $square } 칸에 { $by }번 말이 있습니다.
own-total = 내 점수: { $total }점 (최고 점수: { $best }점)
own-best = 이보다 높은 점수는 낼 수 없습니다.
own-lost = { $turn }턴에서 { $points }점 손해를 봤습니다. 낼 수 있는 점수가 { $before }점에서 { $after }점으로 줄었습니다. { $piece }번 말을 옮겼다면 손해가 없습니다.
own-too-large = 이 게임은 경우의 수가 너무 많아 어느 턴에서 손해를 봤는지는 알 수 없습니다.
own-illegal = { $turn }턴의 이동은 규칙에 어긋납니다.
own-bad-piece = `{ $cell }`은(는) 말 번호가 아닙니다. 1112처럼 주사위마다 1부터 { $pieces }까지의 번호를 적으세요
own-too-long = 고른 말은 { $found }개인데 주사위는 { $turns }개뿐입니다

## The picture

picture-total = 합계 { $score }점
picture-next = 다음 칸
picture-shortcut = 지름길 (여기서 출발할 때만)
picture-move = 말의 이동과 턴 번호
figure-key-mark = 표시한 턴은 노란 바탕에 굵게 나타냈습니다.
figure-key = 곡선은 말의 이동이고, 그 위의 수는 턴입니다. 굵은 화살표는 지름길입니다.

## The page

page-best = 최고 점수
page-reachable = 아직 가능한 점수
page-dice = 주사위
page-watch = 정답 보기
page-play = 직접 해 보기
page-first = 처음으로
page-back = 이전
page-forward = 다음
page-last = 끝으로
page-undo = 무르기
page-restart = 처음부터
page-loss = 손해
page-watch-hint = 최고 점수가 나오는 과정을 한 턴씩 따라가 보세요.
page-play-hint = 첫 주사위로 움직일 말을 고르세요.
page-watch-keys = 키보드: ←, →로 한 턴씩, Home, End로 처음과 끝.
page-play-keys = 키보드: 말 번호로 이동, ←로 무르기, Home으로 처음부터.
page-own-names = 칸 이름은 게임 파일에 적힌 그대로입니다.
page-shortcuts = 굵은 화살표는 지름길이고, 그 칸에서 출발할 때만 탑니다.
page-piece-blocked = 막힘
page-piece-finished = 도착
page-finished = { $piece }번 말은 이미 도착해서 더 움직일 수 없습니다.
page-on-course = 아직 최고 점수를 낼 수 있습니다.
page-lost = { $turn }턴에서 손해를 봤습니다. 가능한 점수가 { $before }점에서 { $after }점으로 줄었습니다.
page-end-best = { $total }점, 최고 점수입니다. 이보다 높은 점수는 낼 수 없습니다.
page-end-short = { $total }점을 냈습니다. 최고 점수는 { $best }점이고, 처음 손해를 본 것은 { $turn }턴입니다.
page-too-large = 이 게임은 경우의 수가 너무 많아 직접 해 볼 수 없고, 정답만 볼 수 있습니다.
page-no-script = 말을 움직이려면 JavaScript가 필요합니다.

## Help

help-explain = 최고 점수가 나오는 과정을 게임판 위에 보여 주기
help-explain-steps = 턴마다 게임판을 그리기
help-explain-play = 내가 고른 순서를 채점 (주사위마다 말 번호, 예: 1112222234)
help-explain-svg = 그림으로 저장 (-는 표준 출력)
help-explain-html = 다시 보고 직접 해 볼 수 있는 웹 페이지로 저장
help-explain-example =
    yut explain 5 1 2 3 4 5 5 3 2 4
    yut explain 5123455324 --steps
    yut explain 5123455324 --play 1112222234
    yut explain 5123455324 --svg play.svg --html play.html
own-empty = 1112처럼 말을 하나 이상 적으세요
own-so-far = { $turns }턴까지 합계: { $total }점.
own-reachable = 여기서부터 최대 { $reachable }점까지 얻을 수 있습니다. 최고 점수: { $best }점.
