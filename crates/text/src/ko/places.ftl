## Why a tested place is pointed at. None of these gives the edit away.

place-missing = 여기에 조건이 하나 빠졌습니다. 넣어 보니 이 잘못이 사라집니다.
place-forgotten = 여기에 문장이 하나 빠졌습니다. 넣어 보니 이 잘못이 사라집니다.
place-undo = 이 다음에 `{ $name }` 값을 되돌려 보니 이 잘못이 사라집니다.
place-reset = 이 앞에서 `{ $name }` 값을 초기화해 보니 이 잘못이 사라집니다.
place-value = 이 수를 바꿔 보니 이 잘못이 사라집니다.
place-change = 이 부분을 조금 고쳐 보니 이 잘못이 사라집니다.
place-output = 여기서 답 말고 출력하는 것을 지워 보니 이 잘못이 사라집니다.

## Why to look at a place where no edit was seen to help

lead = 고쳐서 확인하지는 못한 단서입니다. { $reason }
lead-changed = 그 값을 여기서 바꿉니다.
lead-partial = 여기를 조금 고치면 틀린 이동 중 일부만 맞게 됩니다.
lead-endless = 실행을 멈출 때까지 이 반복문이 끝나지 않았습니다.
lead-choice = 이 반복문에서 말을 고릅니다.
lead-end = 여기서 게임을 끝냅니다.
lead-chosen = 고른 말의 이동이 여기서 시작합니다.
lead-found-blocked = 그 이동에서만 이 분기로 들어갑니다.
lead-comparison = 다른 경우에는 여기서 말이 겹치는 것을 걸러 냅니다.
lead-own-branch = 그 이동은 이 코드를 실행하며, 다른 막힌 이동을 걸러 내는 검사를 거치지 않습니다.
lead-idle = 이 조건은 막힌 이동이든 아니든 언제나 결과가 같았습니다.
lead-refusal = 이 조건은 그 이동에서만 결과가 다릅니다.
lead-only-wrong = 틀린 이동과 맞는 이동에서 이 조건의 결과가 서로 다릅니다.
lead-read = 틀린 이동에서 처음으로 여기의 값을 읽습니다.
lead-shortcuts = 지름길 입구에 멈추거나 거기서 떠나는 이동만 이 코드를 실행합니다.
lead-finish = 도착하는 이동만 이 코드를 실행합니다.
lead-twice = 이 칸의 점수가 여기와 다른 곳에 모두 적혀 있어서, 윷판에 같은 칸이 두 개 있을 수 있습니다.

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
