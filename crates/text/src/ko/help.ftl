## Usage errors

usage-see-help = { $cause }. `{ $command } --help`를 참고하세요
usage-suggestion = { $cause }. 비슷한 것: `{ $suggestion }`
usage-bare-dice = 주사위는 `yut solve 1 2 3 4 1 2 3 4 1 2`처럼 명령 뒤에 적습니다
usage-bare-program = 명령이 빠졌습니다. 채점하려면 이렇게 실행하세요: `yut check { $path }`
usage-bare-file = 명령이 빠졌습니다. 프로그램이면 `yut check { $path }`, 주사위를 적은 파일이면 `yut solve --file { $path }`처럼 실행하세요
game-not-json = 게임 파일은 TOML 형식이라 JSON으로 출력할 수 없습니다. --json을 빼고 실행하세요
usage-unknown-command = `{ $word }` 명령은 없습니다
usage-unknown-argument = `{ $word }`: 알 수 없는 인자입니다
usage-missing = { $argument } 인자가 빠졌습니다
usage-no-value = `{ $argument }` 옵션에는 값이 필요합니다
usage-bad-value = `{ $value }`: `{ $argument }`에 쓸 수 없는 값입니다
usage-choices = `{ $value }`: `{ $argument }`에 쓸 수 없는 값입니다. 가능한 값: { $choices }
usage-twice = `{ $argument }` 옵션은 한 번만 쓸 수 있습니다
usage-conflict = 함께 쓸 수 없는 인자입니다: `{ $argument }`, `{ $other }`

## Help

help-usage = 사용법:
help-commands = 명령:
help-arguments = 인자:
help-options = 옵션:
help-examples = 예:

help-help = 명령의 도움말 출력
help-any-json = 한 줄에 하나씩 JSON으로 출력
help-any-game = 기본 게임 대신 이 게임 파일을 사용
help-any-lang = 메시지 언어 (기본: 시스템 언어)
help-any-help = 도움말 출력
help-any-version = 버전 출력
help-any-force = 이미 있으면 덮어쓰기
help-any-dice = 한 게임의 주사위 눈 (생략하면 표준 입력)

help-yut = 주사위 윷놀이(백준 17825) 코드를 채점하고, 어느 규칙과 어느 줄이 틀렸는지
    알려 줍니다. 최고 점수를 내는 방법도 보여 줍니다.
help-yut-example =
    echo 1 2 3 4 1 2 3 4 1 2 | yut
    yut explain 5 1 2 3 4 5 5 3 2 4
    yut check solution.cpp

help-solve = 게임마다 최고 점수를 출력
help-solve-file = 주사위를 적은 파일 (-는 표준 입력)
help-solve-example =
    yut solve 1 2 3 4 1 2 3 4 1 2
    yut solve --file games.txt --json

help-sweep = 가능한 입력을 모두 풀기
help-sweep-answers = 입력의 사전순으로 모든 답을 출력
help-sweep-example =
    yut sweep
    yut sweep --answers > answers.txt

help-game = 게임 파일 출력 (고쳐서 새 게임판을 만들 수 있음)
help-game-example = yut game > mine.toml

help-completions = 셸 자동 완성 스크립트 출력
help-completions-shell = bash, elvish, fish, powershell, zsh 중 하나
help-completions-example = yut completions bash > ~/.local/share/bash-completion/completions/yut

help-mistakes = 자주 하는 실수 목록 보기
help-mistakes-markdown = Markdown 문서로 출력
help-mistakes-example = yut mistakes

help-suite = 테스트 입력을 출력 (흔한 실수를 잡는 것부터)
help-suite-quick = 규칙을 잘못 이해한 실수를 잡는 입력 몇 개만 출력
help-suite-example =
    yut suite --quick
    yut suite | yut solve

help-diagnose = 기록해 둔 답만 보고 실수를 진단
help-diagnose-file = 주사위와 프로그램의 답을 적은 파일 (-는 표준 입력)
help-diagnose-example =
    yut diagnose answers.txt
    echo 5 5 1 1 1 1 1 4 4 3 192 | yut diagnose -

## The window that a double click opens

window-welcome =
    주사위 윷놀이 코드를 채점합니다.
    소스 파일을 이 창에 끌어다 놓고 Enter를 누르세요.
    다른 기능은 터미널에서 `yut --help`로 볼 수 있습니다.
window-again = Enter를 누르면 다시 채점합니다. 다른 파일을 끌어다 놓아도 됩니다. 끝내려면 창을 닫으세요.
help-check-reports = 구성원마다 자기 결과만 담은 보고서를 폴더에 저장
