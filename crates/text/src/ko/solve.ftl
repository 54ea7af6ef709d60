search-too-large = 게임이 너무 커서 탐색할 수 없습니다. 말 배치가 한 턴에 { $width }개 또는 전체 { $total }개를 넘습니다. 말이나 턴 수를 줄여 보세요
sweep-inputs = 게임이 너무 커서 전수 계산을 할 수 없습니다. 입력이 { $faces }^{ $turns }가지인데 한도는 { $limit }가지입니다
sweep-positions = 게임이 너무 커서 전수 계산을 할 수 없습니다. 말 배치가 { $limit }개를 넘습니다
sweep-memory = 게임이 너무 커서 전수 계산을 할 수 없습니다. 스레드마다 { $limit } MB 넘게 필요합니다
sweep-solved = 입력 { $inputs }가지를 모두 풀었습니다.
sweep-lowest = 최솟값
sweep-highest = 최댓값
sweep-mean = 평균
sweep-distinct = 서로 다른 답
sweep-total = 답의 합
sweep-score-column = 답
sweep-inputs-column = 입력 수

## Squares

square-start = 시작
square-finish = 도착
square-outer = 바깥 { $score }
square-inner = 안쪽 { $score }
