## The site's frame

site-other-language = English
site-tab-problem = 문제
site-tab-check = 채점
site-tab-answers = 출력으로 진단
site-tab-play = 게임판
site-problem-go = 내 풀이 채점하기
site-privacy = 채점은 모두 이 탭 안에서 합니다. 코드는 어디로도 전송되지 않습니다.
site-licences = 라이선스
site-game-open = 게임 파일 불러오기
site-game-loaded = 파일이나 링크로 불러온 게임을 사용 중입니다.
site-game-reset = 기본 게임으로 돌아가기
site-copied = 복사했습니다
site-copy-by-hand = 아래 내용을 복사하세요.

## Waiting, and trouble

site-loading-judge = 채점기 내려받는 중
site-loading-python = Python 내려받는 중
site-loading-clang = C/C++ 컴파일러 내려받는 중
site-starting = 준비 중
site-building = 채점 준비 중
site-phase-running = 채점 중
site-diagnosing = 원인 찾는 중
site-phase-locating = 틀린 줄 찾는 중
site-phase-repairing = 고치는 방법 찾는 중
site-phase-proving = 수정안 검증 중
site-stopped = 중단했습니다.
site-retry = 다시 시도
site-download-failed = 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.
site-failed = 사이트에서 오류가 났습니다. 코드 문제는 아닙니다: { $cause }

## Check

site-check-title = 코드를 붙여 넣으면 틀린 줄을 찾아 드립니다
site-language = 언어
site-other = 그 밖의 언어
site-open = 파일 열기
site-example = 오답 예제
site-editor = 내 코드
site-placeholder = 여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
site-check = 채점하기
site-stop = 중단
site-cost = 처음에만 { $size } MB 다운로드
site-keys = Ctrl+Enter 채점 · Esc, Tab 나가기
site-no-code = 채점할 코드가 없습니다. 풀이를 붙여 넣거나 오답 예제를 불러오세요.
site-welcome-verdict = 채점하고, 틀렸다면 반례를 찾아 줍니다.
site-welcome-line = 어떤 규칙을 몇 번째 줄에서 틀렸는지 짚어 줍니다.
site-welcome-repair = 그래도 막히면 고치는 방법까지 찾아 줍니다.
site-welcome-try = 오답 예제로 체험하기
site-next-fixable = 먼저 직접 고쳐 보고, 막히면 눌러 보세요.
site-next-repaired = 테스트를 통과하는 수정안을 찾았습니다.
site-next-applied = 편집기의 코드를 고쳤습니다.
site-next-edited = 채점한 뒤에 코드가 바뀌었습니다.
site-fix = 고치는 방법 찾기
site-apply = 코드에 적용
site-undo = 되돌리기
site-again = 다시 채점
site-replay = 이 주사위로 게임판에서 직접 해 보기

site-cannot-run = 이 페이지는 C, C++, Java, Python, JavaScript만 채점합니다
site-elsewhere-command = `yut` 명령은 내 컴퓨터에서 Kotlin, Rust, Go도 실행합니다.
site-get-command = 이 사이트를 알려 준 사람에게 `yut`의 zip 파일을 받아 `yut.exe`를 내 코드 옆에 푸세요. 프로젝트 소스와 Python, Rust가 있다면 `pip install .`로 설치해도 됩니다. 그다음 그 폴더의 터미널에서 이렇게 입력하세요. zip으로 받았다면 PowerShell에서는 `.\yut`으로 씁니다.
site-elsewhere-answers = 설치하지 않는 방법도 있습니다. 입력 몇 개를 직접 돌려 보고 출력을 붙여 넣으면, 틀린 줄까지는 몰라도 어떤 실수인지는 알 수 있습니다.
site-elsewhere-go = 출력으로 진단하기
site-java-title = Java는 내 컴퓨터에서 실행합니다
site-java-gets = 이 페이지는 채점을 하고, 출력을 보고 어떤 실수인지 알려 줍니다. 틀린 줄까지 찾으려면 `yut` 명령이 필요합니다.
site-java-get = 1. 이 파일을 받으세요. 지금 편집기에 있는 코드와 테스트 입력이 들어 있습니다.
site-java-save = YutCheck.java 저장
site-java-copy = 복사
site-java-run = 2. IDE에 새 클래스로 넣어 실행하거나 `java YutCheck.java`로 실행하세요. JDK가 있어야 하고, 입력은 필요 없습니다.
site-java-paste = 3. 출력을 `yut-begin`부터 `yut-end`까지 붙여 넣으세요.
site-java-read = 결과 보기
site-java-line = Java 코드의 틀린 줄과 고치는 방법은 `yut` 명령으로 찾을 수 있습니다
site-java-no-output = `yut-begin`이나 `yut-end`가 없습니다. YutCheck.java가 끝날 때까지 기다린 뒤 출력을 모두 붙여 넣으세요.
site-java-damaged = 출력의 일부가 바뀌었거나 빠졌습니다. 전체를 다시 복사하세요.
site-java-stale = 지금 편집기에 있는 코드의 출력이 아닙니다. 파일을 다시 저장해서 실행하세요.
site-java-no-compiler = 파일을 실행한 Java에 컴파일러가 없습니다. JRE가 아닌 JDK로 실행하세요.
site-java-no-main = 채점하지 못했습니다. 코드에 `public static void main(String[] args)`가 없습니다.
site-java-broke = 채점하지 못했습니다. 프로그램을 실행하던 Java가 결과를 남기지 못하고 종료 코드 { $status }번으로 끝났습니다. `yut check`나 ‘출력으로 진단’을 이용하세요.
site-caveat-java-time = 실제로 흐른 시간을 잰 것이라 컴퓨터가 바쁘면 더 길게 나옵니다. `yut check`는 CPU 시간을 잽니다.

## Where the browser differs from a judge

site-differences = 실제 채점 사이트와 다른 점
site-difference-time = 브라우저에서는 코드가 느리게 돌아서 C, C++, Python은 시간 제한을 두 배로 줍니다. 표시되는 시간은 CPU 시간이 아니라 실제로 흐른 시간입니다.
site-difference-compiler = C와 C++는 GCC가 아닌 Clang으로 컴파일합니다. `__gnu_pbds` 같은 GCC 전용 기능은 쓸 수 없습니다.
site-difference-long = 브라우저의 `long`은 4바이트라서, 채점 사이트처럼 8바이트가 되도록 `long long`으로 바꿔 컴파일합니다. 포인터와 `size_t`는 4바이트입니다.
site-difference-exceptions = C++ 예외는 잡을 수 없습니다. 예외를 잡아야 돌아가는 프로그램은 채점하지 않습니다.
site-difference-overruns = 배열 범위를 벗어나거나 널 포인터를 써도 여기서는 대개 죽지 않습니다. 채점 사이트에서는 런타임 에러가 날 수 있습니다.
site-difference-scripts = Python은 PyPy가 아닌 CPython이고 표준 라이브러리만 있습니다. JavaScript는 Node의 입출력 기능만 쓸 수 있고 스택이 더 작습니다.
site-caveat-time = 브라우저는 채점 사이트보다 느리고, PyPy보다는 훨씬 느립니다. 조금 느린 정도라면 실제로는 통과할 수 있으니 내 컴퓨터에서 `yut check`로 확인하세요.
site-caveat-compiler = Clang으로 { $language } 코드를 컴파일했습니다. 다른 언어라면 편집기 위에서 언어를 바꾸세요. GCC에서는 컴파일된다면 `yut check`를 쓰거나 답을 붙여 넣으세요.
site-caveat-stack = 브라우저는 채점 사이트보다 스택이 작습니다. 원래 재귀가 깊은 풀이라면 `yut check`나 ‘출력으로 진단’을 이용하세요.
site-lacks-exceptions = 채점하지 못했습니다. 예외를 잡아서 처리하는 코드로 보이는데, 브라우저에서는 예외를 잡을 수 없습니다. `yut check`나 ‘출력으로 진단’을 이용하세요.
site-lacks-module = 채점하지 못했습니다. 코드에서 쓰는 `{ $name }` 기능이 이 사이트에는 없습니다. `yut check`나 ‘출력으로 진단’을 이용하세요.

## Pasted answers

site-answers-title = 어떤 언어든 출력만 붙여 넣으면 진단해 드립니다
site-answers-first = 아래 입력 { $count }개를 프로그램에 하나씩 넣어 보고, 출력을 순서대로 한 줄에 하나씩 붙여 넣으세요.
site-answers-more = 확실히 하려면 출력이 더 필요합니다. 아래 입력 { $count }개도 돌려 보세요.
site-answers-rest = 여기까지는 모두 맞았습니다. 오타가 숨어 있을 수 있으니 아래 입력 { $count }개도 돌려 보세요.
site-answers-done = 진단을 마쳤습니다.
site-answers-inputs = 입력
site-answers-yours = 내 출력
site-answers-copy = 복사
site-answers-save = inputs.txt 저장
site-answers-diagnose = 진단하기
site-answers-restart = 처음부터 다시
site-answers-how = 한 번에 돌리는 방법
site-answers-loop = inputs.txt를 프로그램 옆에 저장하고(이전 파일은 덮어쓰세요) 그 폴더에서 아래 줄을 입력하세요. `./solution` 자리에는 내 실행 명령을 넣으세요.
site-answers-none = 런타임 에러가 나는 입력은 그 줄에 `-`를 적으세요. 한 줄에 주사위와 출력을 이어서 적어도 됩니다.

## Play

site-play-dice = 주사위
site-play-show = 보기
site-play-random = 굴리기
site-play-share = 링크 복사
site-play-bad-dice = 1부터 { $faces }까지의 주사위 눈 { $turns }개를 입력하세요. 예: { $sample }
site-phase-steering = 말을 움직여 보는 중
site-close = 닫기
site-link = 이 링크의 게임
site-link-incomplete = 링크가 중간에 잘렸습니다. 링크나 게임 파일을 다시 받으세요.
site-earlier = 이전 코드
site-earlier-one = { $when }, .{ $language }, { $lines }줄: { $excerpt }
site-set-aside = 쓰던 코드는 바로 위의 ‘이전 코드’에 보관했습니다.
site-no-program = { $file }에서 이 페이지가 아는 언어의 온전한 프로그램을 찾지 못했습니다.
site-next-partly = 일부를 고치는 방법을 찾았습니다.
site-caveat-language = { $language } 코드로 읽었습니다. 다른 언어라면 편집기 위에서 언어를 바꾸세요.
site-walk-title = 내 프로그램을 한 턴씩 보기
site-walk-fault = { $number ->
        [0] 잘못
       *[other] 잘못 { $number }
    } 재현
site-walk-opening = { $number ->
        [0] 잘못
       *[other] 잘못 { $number }
    } 직전까지의 이동
site-walk-pieces = 주사위마다 고를 말
site-walk-lacks-dice = 이동은 { $moves }번인데 주사위는 { $dice }개뿐입니다. 이동마다 주사위가 하나씩 있어야 합니다.
site-walk-back = ← 이전 턴
site-walk-on = 다음 턴 →
site-answers-back = 방금 넣은 답 고치기
site-answers-right = 답 { $count }개가 모두 맞습니다. 이 입력들에 대해서만 확인한 것입니다.
site-answers-right-in-value = 답 { $count }개 모두 값은 맞습니다. 이 입력들에 대해서만 확인한 것입니다.
site-answers-form = 채점 서버는 정수 하나만 출력해야 정답으로 처리하므로 이런 출력은 틀립니다: { $line }
site-answers-crash = 입력이 { $dice }일 때 답을 내지 못하므로 채점 서버에서는 틀립니다. 답이 없는 실행: { $count }번.
