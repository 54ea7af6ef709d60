## Why a line is pointed at. None of these gives the edit away.

place-cured = 이 실수가 사라집니다
place-righted = 틀리던 입력에서 정답이 나옵니다
place-missing = 여기에 조건을 하나 더 넣어 돌려 보니 { $evidence }.
place-undo = 재귀 호출 뒤에 이 값을 되돌려 보니 { $evidence }.
place-value = 이 값을 바꿔서 돌려 보니 { $evidence }.
place-change = 이 부분을 조금 고쳐서 돌려 보니 { $evidence }.
place-repair = 수정안이 고친 줄입니다.
place-blocking-test = 칸에 말이 있는지 검사하는 곳입니다(없애면 말이 겹칩니다). 무엇을 비교하는지 보세요.
place-blocked-turn = 칸에 말이 있는지 검사하는 곳입니다(없애면 말이 겹칩니다). 막힌 말의 턴이 어떻게 되는지 보세요.
place-merging-test = 여러 경로가 함께 지나는 칸을 하나로 묶는 곳입니다(없애면 더 많은 칸이 갈라집니다). 빠진 칸이 있는지 보세요.
place-fork-test = 갈림길인지 검사하는 곳입니다(없애면 지름길로 가지 않습니다).
place-output = 여기부터 나오는 출력을 지우고 돌려 보니 답만 출력합니다.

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
