## The catalogue

behaves-as-if = { $clause } 것처럼 동작합니다.
mistakes-title = 실수 목록
mistakes-intro = { $count } 이 문서는 `yut mistakes --markdown`으로 만듭니다.
mistakes-rule = 규칙
mistakes-cause = 원인
mistakes-look = 확인할 곳
mistakes-example = 예
mistakes-share = 영향
mistakes-example-text = { $clause } 경우, 입력 { $dice }의 답이 { $wrong }점으로 나옵니다. 정답은 { $right }점입니다.
mistakes-share-exact = 전체 입력 { $tried }가지 중 { $changed }가지 ({ $percent }%)
mistakes-share-sampled = 무작위 입력 { $tried }개 중 { $changed }개 ({ $percent }%). 게임이 커서 전부 확인하지는 못했습니다
mistakes-no-example = 이 게임에서는 답이 달라지는 입력을 찾지 못했습니다.
mistakes-count = { $kinds }가지 유형이며, 개념 오류 { $concepts }가지와 오타 { $typos }가지로 나뉩니다.
mistakes-too-large = 게임이 너무 커서 실수 목록을 만들 수 없습니다. 한 번 푸는 데 말 배치가 { $limit }개 넘게 필요합니다. 턴이나 말 수를 줄여 보세요
mistakes-sampled = 게임이 커서 오타는 { $stride }개 중 하나만 확인합니다

suite-making = 테스트 만드는 중
suite-unproved = 표본으로만 확인했고 증명하지는 못했습니다. 실수 { $count }가지는 시도한 입력에서 드러나지 않았지만, 게임이 커서 모든 입력을 확인할 수는 없습니다
suite-missed = 테스트 수에 한도가 있어 실수 { $count }가지는 드러내지 못합니다
suite-missed-quick = 빠른 테스트 수에 한도가 있어 개념 오류 { $count }가지는 드러내지 못합니다

## The kinds

mistake-finished-piece-moves-title = 도착한 말을 또 고름
mistake-finished-piece-moves-as-if = 도착한 말도 주사위를 쓸 수 있는
mistake-finished-piece-moves-rule = 점수에 손해가 되더라도, 주사위마다 아직 도착하지 않은 말을 하나 움직여야 합니다.
mistake-finished-piece-moves-cause = 도착 칸의 다음 칸을 도착 칸으로 두면 도착한 말이 0점짜리 "이동"을 할 수 있어, 턴을 공짜로 넘기게 됩니다.
mistake-finished-piece-moves-look = 말을 고르는 반복문의 첫 줄. 도착한 말은 건너뛰어야 합니다.

mistake-split-square-title = 같은 칸을 다른 칸으로 봄
mistake-split-square-as-if = 길이 합쳐지는 칸이 경로마다 따로 있는
mistake-split-square-rule = 길이 합쳐지는 곳은 하나의 칸입니다. 어느 길로 왔든 그 칸에 말이 있으면 갈 수 없습니다.
mistake-split-square-cause = 경로마다 배열을 따로 두고, 경로 번호와 인덱스로 두 말의 위치를 비교했습니다.
mistake-split-square-look = 칸에 말이 있는지 확인하는 부분. 칸마다 번호를 하나만 붙여 그 번호를 비교하세요.

mistake-lost-turn-title = 턴을 그냥 넘김
mistake-lost-turn-as-if = 움직일 수 없는 말을 고르면 턴만 넘어가는
mistake-lost-turn-rule = 막힌 말이나 도착한 말은 고를 수 없습니다. 그 주사위는 다른 말이 써야 합니다.
mistake-lost-turn-cause = 말의 순서를 모두 만들어 시뮬레이션하면서, 불가능한 이동이 나오면 그 순서를 버리지 않고 그 턴만 건너뛰었습니다.
mistake-lost-turn-look = 턴 반복문 안의 `continue`, 또는 막혔을 때 하는 재귀 호출.

mistake-finish-blocks-title = 도착 칸이 막힘
mistake-finish-blocks-as-if = 도착 칸의 말이 다른 말의 도착을 막는
mistake-finish-blocks-rule = 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.
mistake-finish-blocks-cause = 도착 칸도 다른 칸처럼 방문 표시를 했거나, 끝을 지난 말끼리도 인덱스를 비교했습니다.
mistake-finish-blocks-look = 칸에 말이 있는지 확인하는 부분. 도착 칸은 예외여야 합니다.

mistake-no-blocking-title = 말이 겹침
mistake-no-blocking-as-if = 두 말이 한 칸에 함께 있을 수 있는
mistake-no-blocking-rule = 도착 칸을 빼면, 다른 말이 있는 칸에서는 이동을 마칠 수 없습니다.
mistake-no-blocking-cause = 일부 칸이나 일부 분기에서만 겹침을 확인했거나, 갈림길에 선 말의 번호를 바꾸기 전에 확인했습니다. 재귀 호출 뒤에 원래 칸의 방문 표시를 되살리지 않은 경우도 있습니다.
mistake-no-blocking-look = 말을 움직이는 모든 분기. 어느 분기에서든 멈출 칸이 비었는지 확인해야 합니다. 백트래킹할 때 두 칸의 방문 표시를 모두 복구하는지도 보세요.

mistake-finished-piece-lingers-title = 도착한 말이 칸을 막음
mistake-finished-piece-lingers-as-if = 도착한 말이 떠나온 칸을 계속 막고 있는
mistake-finished-piece-lingers-rule = 도착한 말은 판을 떠났으므로 어느 칸도 막지 않습니다.
mistake-finished-piece-lingers-cause = 도착 표시만 하고, 말의 위치나 그 칸의 방문 표시는 그대로 두었습니다.
mistake-finished-piece-lingers-look = 말이 도착하는 분기. 원래 있던 칸을 비워야 합니다.

mistake-wrong-arrow-title = 길 연결 오류
mistake-wrong-arrow-as-if = 화살표가 엉뚱한 칸을 가리키거나 칸이 하나 빠진
mistake-wrong-arrow-rule = 화살표는 그 길의 바로 다음 칸으로 이어집니다.
mistake-wrong-arrow-cause = 다음 칸 배열이나 경로 목록에서 값 하나가 틀렸거나 빠졌습니다.
mistake-wrong-arrow-look = 배열을 따라 경로를 하나씩 출력해서 게임판과 비교해 보세요.

mistake-wrong-step-title = 이동 표 오류
mistake-wrong-step-as-if = 어느 한 칸에서 특정 눈이 나오면 엉뚱한 곳으로 가는
mistake-wrong-step-rule = 말은 주사위 눈의 수만큼 화살표를 따라갑니다.
mistake-wrong-step-cause = 손으로 적은 이동 표에서 값 하나가 틀렸거나, 조건문에서 한 경우가 빠졌습니다.
mistake-wrong-step-look = 표의 해당 값. 이동 표는 화살표로부터 계산하는 편이 안전합니다.

mistake-wrong-score-title = 칸 점수 오류
mistake-wrong-score-as-if = 어느 한 칸의 점수가 틀린
mistake-wrong-score-rule = 이동을 마친 칸에 적힌 수만큼 점수를 얻고, 도착 칸은 0점입니다.
mistake-wrong-score-cause = 점수 배열에서 값 하나가 틀렸거나, 배열을 채우는 반복문이 한 칸 모자랍니다.
mistake-wrong-score-look = 경로마다 점수를 출력해서 게임판과 비교해 보세요.

mistake-finish-scores-title = 도착할 때 점수를 더함
mistake-finish-scores-as-if = 도착하는 이동에도 점수가 붙는
mistake-finish-scores-rule = 도착 칸에 닿은 이동은 주사위 눈이 남든 말든 0점입니다.
mistake-finish-scores-cause = 범위를 넘은 인덱스를 마지막 칸으로 맞췄거나, 도착을 확인하기 전에 점수를 더했습니다.
mistake-finish-scores-look = 말이 경로의 끝을 지날 때 더하는 값.

mistake-false-shortcut-title = 지름길을 잘못 탐
mistake-false-shortcut-as-if = 타면 안 될 때 파란 화살표를 타는
mistake-false-shortcut-rule = 파란 화살표는 그 칸에서 출발하는 이동의 첫걸음에만 탑니다.
mistake-false-shortcut-cause = 갈림길을 점수로 판별했거나(점수가 같은 칸이 또 있습니다), 한 칸씩 가는 반복문 안에서 판별했습니다.
mistake-false-shortcut-look = 갈림길을 판별하는 부분. 칸 번호로, 첫걸음 전에 한 번만 확인해야 합니다.

mistake-first-finish-ends-title = 첫 도착에서 끝냄
mistake-first-finish-ends-as-if = 말 하나가 도착하면 진행이 끝나는
mistake-first-finish-ends-rule = 말 하나가 도착해도 나머지 말이 남은 주사위로 계속합니다.
mistake-first-finish-ends-cause = 말이 도착하는 분기에서 다음 턴으로 가지 않고, 반환하거나 그 이동을 건너뛰었습니다.
mistake-first-finish-ends-look = 도착을 확인하는 조건 옆의 `return`, `break`, `continue`.

mistake-finish-is-a-square-title = 도착 판정 오류
mistake-finish-is-a-square-as-if = 도착 칸에 딱 맞게 닿은 말이 한 번 더 움직일 수 있는
mistake-finish-is-a-square-rule = 눈이 딱 맞든 남든, 도착 칸에 닿은 말은 그 즉시 도착한 것입니다.
mistake-finish-is-a-square-cause = 경로 끝에 도착 칸을 넣어 두고, 그 칸을 넘어가야만 도착으로 처리했습니다.
mistake-finish-is-a-square-look = 도착을 확인하는 조건에서 `>=` 자리에 쓴 `>`.

mistake-missed-shortcut-title = 지름길을 안 탐
mistake-missed-shortcut-as-if = 파란 화살표를 아예 타지 않는
mistake-missed-shortcut-rule = 갈림길에서 출발하는 이동은 반드시 파란 화살표를 탑니다.
mistake-missed-shortcut-cause = 갈림길 하나를 빠뜨렸거나 인덱스를 잘못 적었습니다.
mistake-missed-shortcut-look = 갈림길의 인덱스. 시작 칸부터 세는지 첫 칸부터 세는지 확인하세요.

mistake-confused-squares-title = 다른 칸을 같은 칸으로 봄
mistake-confused-squares-as-if = 서로 다른 두 칸을 같은 칸으로 보는
mistake-confused-squares-rule = 바로 그 칸에 있는 말만 이동을 막습니다. 점수가 같아도 다른 칸입니다.
mistake-confused-squares-cause = 말의 위치를 칸의 점수로 비교했거나, 방문 배열의 인덱스로 점수를 썼습니다.
mistake-confused-squares-look = 칸에 말이 있는지 확인하는 부분. 점수가 아니라 칸을 비교해야 합니다.

mistake-not-restored-title = 원상 복구 누락
mistake-not-restored-as-if = 한 경우를 시도한 뒤 상태를 되돌리지 않는
mistake-not-restored-rule = 어느 말을 고르든 같은 배치, 같은 점수에서 시작해야 합니다.
mistake-not-restored-cause = 재귀 호출 전에 바꾼 위치, 경로, 방문 표시, 점수를 호출 뒤에 되돌리지 않았습니다.
mistake-not-restored-look = 재귀 호출 바로 뒤. 호출 전에 바꾼 값을 모두 되돌려야 합니다.

mistake-incomplete-search-title = 일부 경우만 탐색
mistake-incomplete-search-as-if = 일부 경우만 탐색하는
mistake-incomplete-search-rule = 턴마다 어느 말이든 고를 수 있고, 답은 그 모든 경우의 최댓값입니다.
mistake-incomplete-search-cause = 당장 점수가 큰 말만 골랐거나, 반복문을 일찍 빠져나왔거나, 최댓값을 덮어썼습니다.
mistake-incomplete-search-look = 말을 고르는 반복문과 최댓값을 갱신하는 줄.

mistake-wrong-count-title = 턴 수·말 수 오류
mistake-wrong-count-as-if = 턴이나 말의 수가 문제와 다른
mistake-wrong-count-rule = 주사위는 모두 한 번씩 쓰고, 말은 어느 것이든 고를 수 있습니다.
mistake-wrong-count-cause = 반복문이나 재귀의 범위가 하나 어긋났습니다.
mistake-wrong-count-look = 재귀의 종료 조건과, 말을 고르는 반복문의 범위.

mistake-wrong-distance-title = 이동 거리 오류
mistake-wrong-distance-as-if = 말이 한 칸 더 가거나 덜 가는
mistake-wrong-distance-rule = 말은 주사위 눈만큼 갑니다. 지름길로 들어서는 것도 한 칸으로 셉니다.
mistake-wrong-distance-cause = 첫 칸을 따로 처리하면서 그 한 칸을 빼먹었거나 두 번 셌습니다.
mistake-wrong-distance-look = 첫 칸을 간 뒤 반복문이 도는 횟수.

## Each form of a mistake

route-any = {""}
route-main = 지름길을 타지 않은 말에게는{" "}
route-shortcut = { $fork } 칸에서 지름길을 탄 말에게는{" "}

as-if-red-arrow = { $squares } 칸의 빨간 화살표가 { $right } 칸이 아니라 { $to } 칸을 가리키는
as-if-blue-arrow = { $squares } 칸의 파란 화살표가 { $right } 칸이 아니라 { $to } 칸을 가리키는
as-if-left-out = { $route }{ $squares } 칸이 판에 없는
as-if-score = { $route }{ $squares } 칸이 { $right }점이 아니라 { $score }점인
as-if-never-taken = { $squares } 칸의 파란 화살표를 아예 타지 않는
as-if-in-passing = { $squares } 칸을 지나가기만 해도 파란 화살표를 타는
as-if-false-fork = { $squares } 칸에도 { $fork } 칸의 파란 화살표가 있는
as-if-stays = { $squares } 칸에서 { $die }의 눈이 나오면 { $right } 칸으로 가지 않고 { $to } 칸에 남아 점수를 또 얻는
as-if-lands-elsewhere = { $squares } 칸에서 { $die }의 눈이 나오면 { $right } 칸이 아니라 { $to } 칸으로 가는
as-if-cannot-move = { $squares } 칸의 말이 { $die }의 눈으로 { $right } 칸에 가지 못하는
as-if-pair = { $squares } 두 칸이 서로를 막는
as-if-equal-scores = 점수가 같은 칸({ $squares })끼리 서로를 막는
as-if-one-way = { $by } 칸의 말이 { $square } 칸까지 막는
as-if-mover-blocks = 말이 자기 자신에게도 막히고, { $clause }
as-if-every-route = { $squares } 칸이 경로마다 따로 있어, 다른 길로 온 말끼리는 서로 막지 않는
as-if-one-route = { $route }{ $squares } 칸이 따로 있는
as-if-unguarded = { $squares } 칸에는 말이 겹칠 수 있는
as-if-unguarded-everywhere = 말끼리 전혀 막지 않는
as-if-guarded-only = { $squares } 칸에서만 말끼리 막는
as-if-leaving-start = 시작 칸에서 출발하는 말은 막히지 않는
as-if-finish-as-last = 도착할 때 마지막 칸의 점수를 얻는
as-if-finish-on-last = 도착하는 이동이 마지막 칸에서 끝나, 그 점수를 얻고 그 칸의 말에 막히기도 하는
as-if-overshoot-scores = 도착 칸을 지나치는 이동이 마지막 칸의 점수를 얻는
as-if-exact-finish-scores = 도착 칸에 딱 맞게 닿는 이동이 마지막 칸의 점수를 얻는
as-if-square-left-scores = 도착할 때 출발한 칸의 점수를 얻는
as-if-moves-once-more = { mistake-finish-is-a-square-as-if }
as-if-blocks-and-moves = 도착 칸도 보통 칸이어서, 딱 맞게 닿은 말이 그 칸을 막고 한 번 더 움직일 수도 있는
as-if-holds-one = 도착 칸에 말이 하나만 들어가는
as-if-holds-one-ends-early = 도착 칸에 말이 하나만 들어가고, 중간에 막힌 진행도 점수로 치는
as-if-equal-overshoot = 두 말이 도착 칸을 같은 칸 수만큼 지나칠 수 없는
as-if-equal-overshoot-and-route = 같은 경로의 두 말이 도착 칸을 같은 칸 수만큼 지나칠 수 없는
as-if-on-square-left = { mistake-finished-piece-lingers-as-if }
as-if-on-last-square = 도착한 말이 도착 바로 앞 칸을 계속 막고 있는
as-if-uses-a-die = { mistake-finished-piece-moves-as-if }
as-if-blocked = 막힌 말을 고르면 턴만 넘어가는
as-if-blocked-or-finished = 막힌 말이나 도착한 말을 고르면 턴만 넘어가는
as-if-game-ends = 첫 말이 도착하면 게임이 끝나는
as-if-play-dropped = 어떤 말도 도착할 수 없는
as-if-dropped-unless-last = 마지막 턴 전에 말이 도착하면 그 진행을 버리는
as-if-reversed = { $first } 칸부터 { $last } 칸까지 점수의 순서가 뒤집힌
as-if-free-shortcut = 파란 화살표를 탈 때 눈을 쓰지 않아 한 칸 더 가는
as-if-clamped = 도착해야 할 말이 마지막 칸에 멈춰 그 점수를 얻고 판에 남는
as-if-equal-distance = 도착까지 남은 거리가 같은 칸끼리 서로를 막는
as-if-last-square-finishes = 마지막 칸에 멈춘 말이 그 점수를 얻고 곧바로 도착 처리되는
as-if-last-square-is-finish = 마지막 칸이 곧 도착이어서, 그 칸에 닿거나 지나친 말이 그 점수를 얻고 끝나는
as-if-needs-exact-die = 눈이 딱 맞아야만 도착할 수 있는
