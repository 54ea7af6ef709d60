## Verdicts

check-title = 주사위 윷놀이 채점 결과
check-heading = { $program }: { $verdict }
verdict-accepted = 맞았습니다
verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
verdict-none = 채점 불가

check-building = { $program } 빌드 중
check-running = { $program } 채점 중
check-locating = 틀린 줄을 찾는 중
check-repairing = 고치는 방법을 찾는 중
check-watching = 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요
check-seconds = { $seconds }초
check-stopped = 채점이 끝나기 전에 중단했습니다.
check-cut-short = 도중에 멈춰서 그때까지 확인한 내용만 출력했습니다
check-cut-short-no-files = 도중에 멈춰서 그때까지 확인한 내용만 출력했고, 파일은 저장하지 않았습니다

## Accepted

check-covers-all = 테스트 { $count }개를 모두 맞혔습니다. 실수 목록에 있는 실수를 하나라도 했다면 이 테스트에서 걸립니다.
check-covers-concepts = 빠른 테스트 { $count }개를 모두 맞혔습니다. 규칙을 잘못 이해한 실수는 이 테스트에서 걸리지만, 오타는 놓칠 수 있습니다.
check-covers-some = 테스트 모음의 입력 { $count }개에서 맞았습니다. 이 게임은 너무 커서, 이 입력들이 `yut mistakes`의 실수를 모두 잡아내는지는 증명하지 못했습니다.
check-covers-more = 추가 입력 { $count }개까지 합쳐 모두 { $all }개를 맞혔습니다.
check-no-proof = 그렇다고 모든 입력에서 맞는다는 보장은 없습니다.
check-slowest = 실행 시간은 최대 { $time }입니다(제한 { $limit }).
check-peak = 메모리는 최대 { $memory }입니다(제한 { $limit }).
check-right = 입력 { $count }개를 모두 맞혔습니다.
check-right-quick = 빠른 테스트 { $count }개를 모두 맞혔습니다.
check-right-own = 직접 넣은 입력 { $count }개만 채점했고, 다 맞혔습니다.
check-time-and-memory = 최대 { $time }, { $memory }.
check-time-only = 최대 { $time }.

## A failing case

check-input = 입력
check-expected = 정답
check-got = 출력
check-last-number = 마지막 수
check-extra-output = 답이 아닌 내용도 출력해서 채점 사이트에서는 오답이 됩니다. 여기서는 마지막에 출력한 수를 답으로 봅니다. 출력의 끝부분:
check-no-output = 아무것도 출력하지 않았습니다. `BufferedWriter`처럼 버퍼를 거쳐 출력한다면 끝나기 전에 flush해야 합니다.
check-no-number = 출력에 정수가 없습니다. 출력의 끝부분:
check-exited = 종료 코드가 { $status }입니다. 채점 사이트에서는 0이어야 합니다.
check-time-limit = CPU 시간이 제한({ $limit })을 넘었습니다.
check-stalled = { $limit }가 지나도록 아무 일도 하지 않고 멈춰 있었습니다.
check-memory-limit = 메모리가 제한({ $limit })을 넘었습니다.
check-output-limit = 화면이나 파일에 출력한 양이 너무 많습니다. 출력의 끝부분:
check-stderr = 에러 메시지:
check-time-advice = 먼저 무한 루프나 끝나지 않는 재귀가 없는지 확인하세요. 그다음에는 탐색을 줄여 보세요. 막힌 이동은 바로 건너뛰고, 시작 칸에 있는 말은 하나만 골라 보고, 게임판을 매번 복사하는 대신 이동을 되돌리면 됩니다.
check-stalled-advice = 입력은 주사위 한 줄이 전부입니다. sleep이나 키 입력을 기다리는 코드가 없는지 확인하세요.
check-memory-advice = 재귀가 끝나는지 확인하세요. 모든 경우를 저장하지 말고 최고 점수만 갱신하면 됩니다.
check-output-advice = 탐색이 끝난 뒤에 최고 점수만 한 번 출력하세요.
check-unanswered = { $run }번 실행한 가운데 { $count }번은 답을 내지 못했습니다.
check-unanswered-first = 예: { $dice } ({ $ending })
check-unanswered-no-number = 출력에 정수가 없음
check-play-caption = { $play }: { $total }점
crash-segfault = 세그멘테이션 오류로 종료되었습니다. 배열 범위를 벗어난 인덱스나 끝나지 않는 재귀가 흔한 원인입니다.
crash-abort = 강제 종료(abort)되었습니다. assert 실패, 잡지 않은 예외, 덮어쓴 메모리가 흔한 원인입니다.
crash-arithmetic = 산술 오류로 종료되었습니다. 0으로 나누기가 흔한 원인입니다.
crash-illegal-instruction = 잘못된 명령어로 종료되었습니다. 값을 반환하지 않고 끝나는 함수가 흔한 원인입니다.
crash-killed = 외부에서 강제로 종료되었습니다.
crash-other = { $code }번 시그널 또는 예외로 종료되었습니다.

## The repair, and what to do next

check-repair = 아래처럼 바꾸면 시험한 입력 { $count }개에서 모두 맞습니다.
check-no-repair = 고치는 방법을 찾지 못했습니다. 조금씩 바꿔 본 복사본이 모두 틀렸습니다.
check-next-verbose-or-fix = `--verbose`를 붙이면 게임판으로 보여 주고, `--fix`를 붙이면 고칠 방법을 찾습니다.
check-next-verbose = `--verbose`를 붙이면 게임판으로 보여 줍니다.
check-next-fix = `--fix`를 붙이면 고칠 방법을 찾습니다.
check-next-time = 답이 맞는지부터 보려면 `--time-limit 20`처럼 시간 제한을 늘려 보세요.
check-next-explain = 정답이 나오는 과정을 내 코드와 비교해 보세요.

## No program to run

check-empty-folder = { $path } 폴더에 프로그램이 없습니다. 확장자: { $known }
check-too-many = 프로그램은 한 번에 { $limit }개까지 채점할 수 있습니다
check-none-match = --match, --exclude 조건에 맞는 프로그램이 없습니다. 패턴은 "*17825*"처럼 적고, 폴더 안의 경로와 비교합니다
check-none-left = 채점할 프로그램이 없습니다
check-left-out = 지원하지 않는 언어라서 뺀 파일(`yut check -- 명령`으로 채점 가능): { $files }
check-and-more = 외 { $count }개
check-strangers = 다음 파일은 이 문제의 풀이가 아닌 것 같습니다.
check-run-them = 이 파일도 실행할까요? [y/N]
check-strangers-listed = 이 문제의 풀이가 아닌 것 같은 파일: { $files }
check-quote-dice = 주사위는 --input "1 2 3 4 1 2 3 4 1 2"처럼 따옴표로 묶어 주세요
check-wrong-case = 적혀 있는 답이 틀렸습니다. 입력 { $dice }의 정답은 { $given }점이 아니라 { $right }점입니다
check-more-wrong-cases = 적혀 있는 답 가운데 틀린 것은 모두 { $count }개입니다
check-not-judged = 프로그램 { $count }개를 채점하지 못했습니다

## A group

check-program = 프로그램
check-verdict = 결과
check-mistake = 실수
check-time = 시간
check-programs = 프로그램 수
check-remark-unexplained = (원인을 찾지 못함)
check-remark-extra-output = (불필요한 출력)
check-remark-unanswered = (답 없음 { $count }번)
check-remark-doubt = { $mistake }?
check-back-to-table = 결과표로 돌아가기
check-accepted-count = { $inputs ->
        [quick] 빠른 테스트만 실행한 결과,{" "}
        [own-inputs] 직접 준 입력만 실행한 결과,{" "}
        [tests] 직접 준 테스트를 실행한 결과,{" "}
       *[suite] {""}
    }{ $count }개 중 { $accepted }개가 맞았습니다.
check-details = 자세한 내용은 파일 하나만 채점하거나 `--html report.html`을 붙이면 나옵니다.

## Help

help-check = 프로그램을 빌드해 채점하고 진단
help-check-paths = 소스 파일 또는 폴더
help-check-command = 소스 파일 대신 그대로 실행할 명령
help-check-fix = 고칠 방법도 찾아서 diff로 출력
help-check-verbose = 게임판과 이동 과정, 자세한 설명까지 출력
help-check-watch = 저장할 때마다 다시 채점
help-check-quick = 빠른 테스트만 실행
help-check-input = 이 입력으로만 채점 (여러 번 쓸 수 있음)
help-check-cases = 이 파일의 입력만, 또는 폴더나 .zip의 테스트 전부를 실행합니다
help-check-matches = 폴더에서 경로가 패턴에 맞는 파일만 (예: "*17825*")
help-check-exclude = 폴더에서 경로가 패턴에 맞는 파일은 제외
help-check-list = 실행하지 않고 채점할 파일 목록만 출력
help-check-html = 게임판 그림이 있는 보고서도 저장
help-check-csv = 결과표를 엑셀에서 열 수 있게 저장
help-check-random = 테스트를 통과한 뒤 넣을 무작위 입력 수 (기본: 20)
help-check-seed = 무작위 입력의 시드
help-check-time-limit = 기본 시간 제한 (기본: 2)
help-check-memory-limit = 기본 메모리 제한 (기본: 512)
help-check-flag = 컴파일러에 넘길 옵션 (여러 번 쓸 수 있음)
help-check-python = cpython 또는 pypy (기본: 설치되어 있으면 pypy)
help-check-jobs = 동시에 실행할 입력 수 (기본: 코어 수)
help-check-example =
    yut check solution.cpp
    yut check solution.py --watch
    yut check Main.java --input "5 5 5 5 5 1 1 1 1 1"
    yut check study/ --match "*17825*" --html report.html --csv results.csv
    yut check -- ruby solution.rb
help-check-unconfined = 프로그램과 컴파일러를 격리하지 않습니다(특수한 컴파일 환경용)
both = { $first }; { $second }
check-unmatched = 풀이로 보이지만 --match에 맞지 않아 뺐습니다: { $files }
check-barren = 채점할 파일이 없는 폴더: { $files }
check-no-tests = { $path }에 테스트가 없습니다. 테스트는 .in 파일이고, 답은 같은 이름의 .out 또는 .ans 파일입니다
check-too-many-tests = { $path }에 테스트 파일이 { $limit }개보다 많습니다
check-passed = 통과
check-passed-tests = 테스트 { $count }개 중 { $passed }개를 통과했습니다.
check-remark-warning = (경고: { $id })
