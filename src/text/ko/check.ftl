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
check-running = { $program } 실행 중
check-seconds = { $seconds }초

## Accepted

check-covers-all = 테스트 { $count }개를 모두 맞혔습니다. 실수 목록에서 답을 바꾸는 실수는 하나만 있어도 이 테스트에 걸립니다.
check-covers-concepts = 빠른 테스트 { $count }개를 모두 맞혔습니다. 실수 목록의 개념 오류는 모두 이 테스트에 걸리지만, 오타는 놓칠 수 있습니다.
check-covers-some = 테스트 { $count }개를 모두 맞혔습니다. 이 게임에서는 실수 목록의 모든 실수가 걸린다고 증명하지는 못했습니다.
check-covers-random = 무작위 입력 { $count }개도 맞혔습니다.
check-no-proof = 모든 입력에서 맞는다는 증명은 아닙니다.
check-slowest = 가장 오래 걸린 입력은 { $time }입니다(제한 { $limit }).
check-peak = 최대 메모리는 { $memory }입니다(제한 { $limit }).

## A failing case

check-input = 입력
check-expected = 정답
check-got = 출력
check-last-number = 마지막 수
check-extra-output = 답 말고도 출력하는 것이 있어, 채점 사이트에서는 오답입니다. 진단은 마지막에 출력한 수를 기준으로 합니다. 출력의 끝부분:
check-only-extra-output = 마지막에 출력한 수는 시도한 입력 { $count }개에서 모두 맞습니다. 나머지 출력을 지우고 다시 확인하세요.
check-no-output = 아무것도 출력하지 않았습니다.
check-no-number = 출력에 정수가 없습니다. 출력의 끝부분:
check-exited = 종료 코드가 { $status }입니다. 채점 사이트에서는 0이어야 합니다.
check-time-limit = CPU 시간이 제한({ $limit })을 넘었습니다.
check-stalled = { $limit }가 지나도록 대기 중이거나 멈춰 있었습니다.
check-memory-limit = 메모리가 제한({ $limit })을 넘었습니다.
check-output-limit = 출력이 채점 사이트의 한도를 훨씬 넘었습니다. 출력의 끝부분:
check-stderr = 표준 오류의 끝부분:
crash-segfault = 세그멘테이션 오류로 종료되었습니다. 배열 범위를 벗어난 인덱스나 끝나지 않는 재귀가 흔한 원인입니다.
crash-abort = 강제 종료(abort)되었습니다. assert 실패, 잡지 않은 예외, 덮어쓴 메모리가 흔한 원인입니다.
crash-arithmetic = 산술 오류로 종료되었습니다. 0으로 나누기가 흔한 원인입니다.
crash-illegal-instruction = 잘못된 명령어로 종료되었습니다. 값을 반환하지 않고 끝나는 함수가 흔한 원인입니다.
crash-killed = 외부에서 강제로 종료되었습니다.
crash-other = { $code }번 시그널 또는 예외로 종료되었습니다.

## Warnings


## No program to run

check-empty-folder = { $path } 폴더에 프로그램이 없습니다. 확장자: { $known }
check-too-many = 프로그램은 한 번에 { $limit }개까지 채점할 수 있습니다
check-not-judged = 프로그램 { $count }개를 채점하지 못했습니다

## A group

check-program = 프로그램
check-verdict = 결과
check-mistake = 실수
check-time = 시간
check-programs = 프로그램 수
check-remark-unexplained = (원인 미상)
check-remark-extra-output = (불필요한 출력)
check-accepted-count = 맞은 프로그램: { $count }개 중 { $accepted }개
check-details = 자세한 내용은 파일 하나만 채점하거나 `--html report.html`을 붙여 확인하세요.

## Help

help-check = 프로그램을 빌드해 채점하고 진단
help-check-paths = 소스 파일 또는 폴더
help-check-command = 소스 파일 대신 그대로 실행할 명령
help-check-quick = 빠른 테스트만 실행
help-check-html = 게임판 그림이 있는 보고서도 저장
help-check-random = 테스트를 통과한 뒤 넣을 무작위 입력 수 (기본: 20)
help-check-seed = 무작위 입력의 시드
help-check-time-limit = 기본 시간 제한 (기본: 2)
help-check-memory-limit = 기본 메모리 제한 (기본: 512)
help-check-flag = 컴파일러에 넘길 옵션 (여러 번 쓸 수 있음)
help-check-python = cpython 또는 pypy (기본: 설치되어 있으면 pypy)
help-check-jobs = 동시에 실행할 입력 수 (기본: 코어 수)
help-check-example =
    yut check solution.cpp
    yut check study-group/ --html report.html
    yut check -- ruby solution.rb
check-stopped = 채점이 끝나기 전에 중단했습니다.
help-check-fix = 고치는 방법도 찾아서 diff로 출력
help-check-verbose = 게임판과 이동 과정, 실수에 대한 자세한 설명까지 출력
check-line = { $line }번째 줄: { $reason }
check-no-repair = { $count }가지로 고쳐 보았지만 통과하는 것이 없었습니다.
check-repair = 이렇게 고치면 입력 { $count }개를 모두 맞힙니다.
