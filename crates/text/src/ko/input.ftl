## Errors and notes in general

error = 오류
note = 참고
at-line = { $line }번째 줄: { $cause }
in-file = { $file }: { $cause }
standard-input = 표준 입력
arguments = 명령줄 인자
cannot-read = { $path }: 읽을 수 없습니다. { $cause }
cannot-write = { $path }: 쓸 수 없습니다. { $cause }
standard-output = 표준 출력
already-exists = { $path }: 이미 있습니다. 덮어쓰려면 --force를 붙이세요
wrote = 저장했습니다: { $path }
os-not-found = 그런 파일이나 폴더가 없습니다
os-denied = 권한이 없습니다
os-folder = 파일이 아니라 폴더입니다
os-full = 디스크가 가득 찼습니다
verbatim = { $text }
output-is-input = { $path }: 이 명령이 읽는 파일이라 덮어쓸 수 없습니다. 다른 이름으로 저장하세요
same-place = 출력할 곳이 서로 겹칩니다. 파일을 따로 지정하세요
standard-input-twice = 게임 파일과 주사위를 둘 다 표준 입력으로 받을 수는 없습니다

## Dice and recordings

type-dice = 주사위 눈 { $turns }개를 입력한 뒤 Ctrl-D(Windows는 Ctrl-Z, Enter)를 누르세요.
bad-die = `{ $cell }`: 주사위 눈이 아닙니다. 1부터 { $faces }까지의 정수여야 합니다
dice-count = 주사위가 { $found }개입니다. 한 게임에는 { $turns }개가 필요합니다
no-game = 주사위를 찾지 못했습니다. 주사위 눈 { $turns }개를 입력하세요
no-dice = 주사위를 찾지 못했습니다. 주사위 눈을 1개 이상 { $turns }개 이하로 입력하세요
one-game-only = 게임은 하나만 입력할 수 있습니다
line-too-long = 한 줄이 { $limit }바이트를 넘습니다
one-too-many = { $count }. 맨 앞의 수가 번호라면 `1:`처럼 적거나 머리글에 `id` 열을 두고, 맨 뒤의 수가 답이라면 앞에 `->`를 넣으세요
empty-cell = 주사위 사이에 빈칸이 있습니다
empty-column = `{ $column }` 열이 비어 있습니다. 주사위 눈을 적으세요
no-game-for = { $limit }줄이 넘도록 주사위가 나오지 않습니다. 파일을 맞게 골랐는지 확인하세요
too-many-games = 파일 하나에서 게임을 { $limit }개까지만 읽을 수 있습니다
heading-skipped = { $line }번째 줄은 제목으로 보여 건너뜁니다: { $text }
remark-skipped = { $line }번째 줄은 메모로 보여 건너뜁니다
comments-read = 필요한 내용이 주석에만 있어서 `#` 뒤도 읽었습니다
no-recording = 읽을 기록이 없습니다. 주사위 { $turns }개를 적고 그 뒤에 프로그램의 답을 적으세요
no-answer = 이 주사위 뒤에 답(18자리 이하의 정수)이 없습니다. 프로그램을 직접 실행해 진단하려면 `yut check`를 쓰세요
answers-chosen = 주사위 뒤에 수가 여러 개 있어, 오답이 섞인 쪽({ $line }번째 줄의 `{ $example }` 자리)을 프로그램의 답으로 봅니다
answers-miscount = 입력은 { $inputs }개인데 붙여 넣은 출력은 { $lines }줄입니다. 입력마다 한 줄씩 적어 주세요.
answers-uneven = 주사위 뒤에 적힌 수의 개수나 위치가 { $line }번째 줄과 다릅니다. 빠진 값을 채우거나 프로그램의 답만 남기세요
answers-ambiguous = { $numbers } 중 어느 것이 프로그램의 답인지 알 수 없습니다. 나머지는 지워 주세요

## Game files

file-too-large = 파일이 { $limit }바이트를 넘습니다
not-toml = TOML 문법 오류입니다: { $cause }
unknown-format = 알 수 없는 형식입니다. 이 버전의 yut은 `format = { $known }`만 읽습니다
unknown-key = `{ $key }`: 알 수 없는 키입니다. 여기에 쓸 수 있는 키: { $known }
missing-key = `{ $key }` 항목이 없습니다
expected-string = `{ $key }` 값은 따옴표로 감싼 문자열이어야 합니다
expected-table = `{ $key }` 값은 테이블이어야 합니다
expected-integer = `{ $key }` 값은 { $low }부터 { $high }까지의 정수여야 합니다
expected-point = `{ $key }` 값은 [1.0, 0.5]처럼 절댓값이 { $limit } 이하인 수 두 개여야 합니다
name-length = 이름은 1자 이상 { $limit }자 이하여야 합니다
too-many-squares = 칸은 시작과 도착을 포함해 { $limit }개까지 둘 수 있습니다
start-scores = 시작 칸에는 말이 멈출 일이 없으므로 점수를 줄 수 없습니다
arrow-to-nowhere = `{ $name }` 칸이 없습니다
cycle = `{ $from }` 칸에서 `{ $to }` 칸으로 가는 화살표 때문에 길이 빙빙 돕니다
unreachable = 시작 칸에서 `{ $name }` 칸으로 갈 수 없습니다
add-quotes = 한글 등이 든 이름은 "출발"처럼 큰따옴표로 감싸야 합니다
remove-quotes = { $key } 값은 숫자입니다. 따옴표를 지우세요
rewritten-game = 스프레드시트가 주사위 눈을 숫자 `{ $cell }`(으)로 바꾸면서 일부를 잃었을 수 있습니다. 열 서식을 텍스트로 바꾸고 다시 입력하세요
taken-for-answer = { $line }번째 줄: `{ $cell }`은(는) 주사위일 수도 답일 수도 있습니다. 위의 주사위는 띄어 썼으므로 이런 수는 답으로 읽습니다
answer-or-game = 이 주사위 뒤에 답이 없습니다. 턴이 적은 게임에서는 답이 주사위처럼 보일 수 있으니 주사위 눈을 띄어 쓰세요
