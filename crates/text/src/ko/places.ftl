## Why a line is pointed at. None of these gives the edit away.

place-missing = 여기에 조건이 하나 빠졌습니다. 넣어 보니 이 잘못이 사라집니다.
place-forgotten = 여기에 문장이 하나 빠졌습니다. 넣어 보니 이 잘못이 사라집니다.
place-undo-here = 이 줄 다음에 `{ $name }` 값을 되돌려 보니 이 잘못이 사라집니다.
place-undo = 여기서 바꾼 값을 되돌리지 않습니다.
place-gap = 여기에 값이 하나 빠진 듯합니다. 넣어 보면 틀린 경우의 결과만 달라집니다.
place-end = 게임을 끝내는 곳으로 보입니다.
place-nearly = 이 부분을 조금 고쳐 보니 점수가 정답에 가까워집니다.
place-dead-end = 간단한 경우인데도 중간에 그만두었고, 그 직전에 이 조건을 지났습니다.
place-value = 이 수를 바꿔 보니 이 잘못이 사라집니다.
place-change = 이 부분을 조금 고쳐 보니 이 잘못이 사라집니다.
place-blocking-test = 다른 경우에는 이 조건이 겹치는 이동을 걸러 내는 듯하지만, 위 경우는 놓칩니다.
place-output = 여기부터 나오는 출력을 지우면 답만 출력합니다.

## What a tool said

place-crash = 이 줄에서 오류가 나서 멈췄습니다.
place-overrun = 검사하며 돌려 보니 여기서 배열 범위를 벗어났습니다: { $said }
place-sanitizer = 검사하며 돌려 보니 여기서 멈췄습니다: { $said }
place-assignment = 컴파일러 경고: 이 조건은 비교가 아니라 대입입니다.
place-no-return = 컴파일러 경고: 이 함수는 값을 반환하지 않고 끝날 수 있습니다.
place-out-of-bounds = 컴파일러 경고: 여기서 배열 범위를 벗어납니다.
place-empty-body = 컴파일러 경고: 불필요한 `;` 때문에 이 `if`나 반복문의 본문이 비어 있습니다.
place-no-effect = 컴파일러 경고: 이 코드는 아무 효과가 없거나 결과가 늘 같습니다.
place-uninitialised = 컴파일러 경고: 값을 넣기 전에 변수를 읽습니다.
