## What was forgiven

check-fixed-file = { $line }번째 줄에서 `{ $path }` 파일을 읽습니다. 채점 사이트는 표준 입력만 주므로 이 부분을 지워야 합니다.
check-output-file = { $line }번째 줄 때문에 답이 `{ $path }` 파일로 나갑니다. 채점 사이트는 표준 출력만 보므로 화면에 출력해야 합니다.
check-second-file = 주의: `{ $path }` 파일이 있어야 돌아갑니다. 파일을 하나만 받는 채점 사이트가 많으니, 제출하기 전에 그 내용을 붙여 넣으세요.
check-visual-studio = { $line }번째 줄의 `{ $name }`: Visual Studio 전용이라 채점 사이트에서는 컴파일되지 않습니다. 빼거나 표준 함수로 바꾸세요.
check-java-class = 주의: `main`이 `{ $name }` 클래스에 있습니다. 채점 사이트에서는 패키지 없는 `Main` 클래스여야 합니다.
check-java-imports = { $line }번째 줄에서 `{ $name }` 클래스를 쓰는데 import 문이 없어서 채점 사이트에서는 컴파일되지 않습니다. import 문을 추가하세요.
check-count-first = 테스트 케이스 개수를 먼저 읽고 있습니다. 이 문제의 입력은 주사위 눈 한 줄뿐입니다. 개수를 읽는 부분과 그 반복문을 지우고 점수만 출력하세요.
check-not-pypy = 주의: 이 컴퓨터의 PyPy로는 돌아가지 않아 CPython으로 실행했습니다. 채점 사이트의 PyPy에서도 안 되면 Python 3으로 제출하세요.

## No program came of it

check-compiler-says = 첫 번째 오류부터 고치고 다시 채점하세요. 컴파일러 메시지:
check-other-standard = { $used } 기준으로 컴파일했습니다. `--flag={ $flag }` 옵션을 주면 컴파일됩니다. 이 옵션으로 다시 채점하고 채점 사이트에서도 같은 버전을 고르거나, 첫 번째 오류를 고치세요. 컴파일러 메시지:
check-compile-limit = 컴파일러가 시간 또는 메모리 제한을 넘었습니다. 초깃값을 준 아주 큰 배열이나 자기 자신을 포함하는 헤더가 없는지 살펴보세요.
check-empty-file = 빈 파일입니다. 편집기에서 저장한 뒤 다시 채점하세요.
check-not-text = 텍스트 파일이 아닙니다. 소스 파일을 지정하세요. 실행 파일은 `yut check -- 프로그램`으로 채점합니다.
check-unknown-language = 지원하지 않는 언어입니다. 확장자: { $known }, 풀이 글은 .md. 그 밖의 언어는 `yut check -- 명령...`으로 실행하세요
check-no-program = 전체 프로그램이 담긴 코드 블록이 없습니다. 프로그램을 따로 파일로 저장해서 채점하세요
check-several-programs = 프로그램이 둘 이상 들어 있습니다({ $first }번째 줄, { $second }번째 줄). 채점할 것만 따로 파일로 저장하세요
check-not-a-file = 일반 파일이 아닙니다. 프로그램을 파일로 저장해서 채점하세요

## This machine cannot run it

check-no-command = 명령을 찾을 수 없습니다. 철자를 확인하거나 전체 경로를 적으세요
check-cannot-run = 실행할 수 없습니다: { $cause }. 이 터미널에서 직접 실행되는지 확인한 뒤 다시 채점하세요
check-no-scratch = 임시 폴더({ $folder })에서 프로그램을 만들거나 실행할 수 없습니다: { $cause }. `{ $variable }` 환경 변수에 다른 폴더를 지정하세요
check-no-toolchain = { $language } 프로그램에 필요한 `{ $tool }` 명령이 PATH에 없습니다. { $advice }
check-broken-toolchain = 코드 문제가 아닙니다. `{ $tool }` 명령이 아주 간단한 { $language } 프로그램에서도 실패합니다({ $cause }). { $advice }
check-tool-silent = 오류 메시지 없음
check-install-command = `{ $command }` 명령으로 설치하세요
check-install-page = { $page } 에서 받을 수 있습니다
check-refused = 프로그램이 `{ $path }` 경로를 열려다 거부되었습니다. 채점하는 동안에는 자기 폴더만 쓸 수 있습니다. 게임 규칙의 실수는 아닙니다. 그 코드를 지우고 다시 채점하세요.
check-outside-path = 코드에 `{ $path }` 경로가 있습니다. 채점하는 동안에는 자기 폴더만 쓸 수 있어서 이 경로는 열리지 않습니다. 채점 서버에도 그런 파일은 없습니다.
check-unconfined = 이 컴퓨터에서는 격리할 수 없어서 프로그램을 그대로 실행했습니다.
check-no-copies = 이 컴퓨터에서는 격리할 수 없는데 코드가 파일이나 프로세스를 건드릴 수 있어서, 줄을 찾는 데 쓰는 복사본을 실행하지 않았습니다. `--unconfined` 옵션을 주면 실행합니다.
check-cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어서 내 파일이 바뀔 수 있습니다. 그래도 실행하려면 --unconfined 옵션을 주세요
check-ask-unconfined = 이 시스템에서는 프로그램을 격리할 수 없어서 내 파일이 바뀔 수 있습니다. 그래도 실행할까요? [y/N]
check-not-confinable = `{ $tool }` 도구가 격리된 상태에서는 동작하지 않습니다. 실제 도구가 있는 폴더를 PATH 맨 앞에 두거나, 믿을 수 있는 프로그램이라면 그 파일만 --unconfined 옵션으로 채점하세요
check-strangers-left-out = 이 게임의 풀이로 보이지 않아 실행하지 않았습니다(채점하려면 파일 이름을 직접 주세요): { $files }
check-link-to-other = 소스 파일이 아닌 파일을 가리키는 링크입니다. 프로그램을 이곳에 복사한 뒤 채점하세요
check-include-refused = `{ $path }` 파일이 필요한데, 이 프로그램의 소스가 아니라서 컴파일러가 읽지 못하게 했습니다. 컴파일러 메시지:
check-awkward-folder = 프로그램의 문제가 아닙니다. `{ $tool }` 도구가 아주 간단한 프로그램에서도 실패합니다({ $cause }). MinGW는 설치 경로에 한글이나 공백이 있으면 실패하곤 합니다. C:\winlibs 같은 폴더로 옮기세요
check-void-main = `void main`은 종료 코드가 정해지지 않는데, 채점 서버는 0을 요구합니다. `int main`으로 바꾸고 끝에 `return 0;`을 넣으세요.
check-undeclared = 경고: 헤더를 포함하지 않고 `{ $name }` 함수를 부릅니다. GCC 14부터는 컴파일 오류입니다. 제출하기 전에 `#include`를 넣으세요.
check-name-taken = `{ $name }`은(는) 표준 라이브러리가 이미 쓰는 이름입니다. 다른 이름으로 바꾸고 다시 채점하세요. 컴파일러 메시지:
check-remark-form = (제출 형식 문제: { $id })
check-fails-besides = 그 부분을 고쳐도 다음 입력에서 틀립니다.
check-error = 다음 에러로 종료되었습니다.
check-file-limit = 파일에 쓴 양이 너무 많습니다.
check-tool = 채점에 쓴 도구: { $tool }
check-refused-network = 네트워크를 쓰려다 거부되었습니다. 채점 사이트에서도 네트워크는 쓸 수 없습니다. 그 코드를 지우고 다시 채점하세요.
check-refused-right = 프로그램의 잘못이 아닐 수 있습니다. 프로세스 사이의 잠금처럼 채점 사이트에서는 허용되기도 하는 기능이 격리 때문에 거부되었습니다({ $cause }). 그 기능을 빼거나, 믿을 수 있는 프로그램이라면 그 파일만 --unconfined 옵션으로 채점하세요
check-blocked = 코드 문제가 아닙니다. Windows가 프로그램이나 컴파일러의 실행을 막았습니다({ $cause }). 백신이나 스마트 앱 컨트롤은 새로 만든 프로그램을 막곤 합니다. 그 설정에서 허용하거나, 실행 파일이 필요 없는 주사위 윷놀이 웹 페이지에서 채점하세요
check-not-confined = 이 컴퓨터에서는 격리할 수 없어 내 파일이 바뀔 수 있으므로 실행하지 않았습니다. 믿을 수 있는 프로그램이라면 그 파일만 --unconfined 옵션으로 채점하세요
check-readers = 다음 프로그램은 파일이나 프로세스를 다룰 수 있습니다. Windows에서는 내 파일을 읽거나 네트워크를 쓰는 것까지는 막지 못합니다.
check-reader-left-out = 파일을 다룰 수 있는 코드인데 Windows에서는 내 파일을 읽는 것을 막지 못해 실행하지 않았습니다. 코드를 살펴본 뒤 터미널에서 다시 채점하고 y로 답하세요
check-no-program-in-folder = 이 폴더에서 채점할 프로그램을 찾지 못했습니다
check-reports-no-folder = --reports에는 폴더를 지정해야 합니다. 폴더가 아님: { $path }
check-carried-game = 테스트에 들어 있는 게임 파일로 채점합니다: { $file }
check-tests-of-other-game = 테스트의 답 { $count }개가 이 게임과 맞지 않아 채점하지 않았습니다({ $first }). { $cause }
check-tests-need-game = 직접 만든 게임판의 테스트라면 `--game 파일`을 붙이고, 아니라면 그 답을 고치세요
check-tests-mistaken = 테스트를 만든 뒤에 게임 파일이 바뀌었다면 다시 내보내고, 아니라면 그 답을 고치세요
check-play-lacks-dice = 이동은 { $moves }번인데 --input의 주사위는 { $dice }개뿐입니다. 이동마다 주사위가 하나씩 있어야 합니다
