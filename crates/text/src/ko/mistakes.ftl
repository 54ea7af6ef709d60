## The catalogue

behaves-as-if = { $clause } 것처럼 동작합니다.
mistakes-title = 실수 목록
mistakes-intro = { $count } 이 문서는 `yut mistakes --markdown`으로 만듭니다.
mistakes-rule = 규칙
mistakes-cause = 원인
mistakes-look = 확인할 곳
mistakes-example = 예
mistakes-share = 영향
mistakes-example-text = { $clause } 경우, 입력 { $dice }의 답이 { $wrong }점으로 나옵니다. 정답은 { $right }점입니다.
mistakes-share-exact = 전체 입력 { $tried }가지 중 { $changed }가지 ({ $percent }%)
mistakes-share-sampled = 무작위 입력 { $tried }개 중 { $changed }개 ({ $percent }%)
mistakes-no-example = 이 게임에서는 답이 달라지는 입력을 찾지 못했습니다.
mistakes-count = 유형은 { $kinds }가지입니다. 세부 형태로는 규칙 오해 { $concepts }가지, 오타 { $typos }가지, 탐색 실수 { $slips }가지가 있습니다.
mistakes-unknown = 그런 실수 유형은 없습니다: `{ $kind }`. 유형 목록: { $kinds }
help-mistakes-kind = 이 유형만 보기 (예: lost-turn)
mistakes-too-large = 게임이 너무 커서 실수 목록을 만들 수 없습니다. 한 번 푸는 데 말 배치가 { $limit }개 넘게 필요합니다. 턴이나 말 수를 줄여 보세요
mistakes-sampled = 게임이 커서 오타는 { $stride }개 중 하나만 확인합니다

suite-making = 테스트 만드는 중
suite-unproved = 표본으로만 확인했고 증명하지는 못했습니다. 실수 { $count }가지는 시도한 입력에서 드러나지 않았지만, 게임이 커서 모든 입력을 확인할 수는 없습니다
suite-missed = 테스트 수에 한도가 있어 실수 { $count }가지는 드러내지 못합니다
suite-missed-quick = 빠른 테스트 수에 한도가 있어 개념 오류 { $count }가지는 드러내지 못합니다

## The kinds

mistake-finished-piece-moves-title = 도착한 말을 또 고름
mistake-finished-piece-moves-as-if = 도착한 말도 주사위를 쓸 수 있는
mistake-finished-piece-moves-rule = 점수에 손해가 되더라도, 주사위마다 아직 도착하지 않은 말을 하나 움직여야 합니다.
mistake-finished-piece-moves-cause = 도착 칸의 다음 칸을 도착 칸으로 두면 도착한 말이 0점짜리 "이동"을 할 수 있어, 턴을 공짜로 넘기게 됩니다.
mistake-finished-piece-moves-look = 말을 고르는 반복문의 첫 줄. 도착한 말은 건너뛰어야 합니다.

mistake-split-square-title = 같은 칸을 다른 칸으로 봄
mistake-split-square-as-if = 길이 합쳐지는 칸이 경로마다 따로 있는
mistake-split-square-rule = 길이 합쳐지는 곳은 하나의 칸입니다. 어느 길로 왔든 그 칸에 말이 있으면 갈 수 없습니다.
mistake-split-square-cause = 경로마다 배열을 따로 두고, 경로 번호와 인덱스로 두 말의 위치를 비교했습니다.
mistake-split-square-look = 칸에 말이 있는지 확인하는 부분. 칸마다 번호를 하나만 붙여 그 번호를 비교하세요.

mistake-lost-turn-title = 턴을 그냥 넘김
mistake-lost-turn-as-if = 움직일 수 없는 말을 고르면 턴만 넘어가는
mistake-lost-turn-rule = 막힌 말이나 도착한 말은 고를 수 없습니다. 그 주사위는 다른 말이 써야 합니다.
mistake-lost-turn-cause = 말의 순서를 모두 만들어 시뮬레이션하면서, 불가능한 이동이 나오면 그 순서를 버리지 않고 그 턴만 건너뛰었습니다.
mistake-lost-turn-look = 턴 반복문 안의 `continue`, 또는 막혔을 때 하는 재귀 호출.

mistake-finish-blocks-title = 도착 칸이 막힘
mistake-finish-blocks-as-if = 도착 칸의 말이 다른 말의 도착을 막는
mistake-finish-blocks-rule = 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.
mistake-finish-blocks-cause = 도착 칸도 다른 칸처럼 방문 표시를 했거나, 끝을 지난 말끼리도 인덱스를 비교했습니다.
mistake-finish-blocks-look = 칸에 말이 있는지 확인하는 부분. 도착 칸은 예외여야 합니다.

mistake-no-blocking-title = 말이 겹침
mistake-no-blocking-as-if = 두 말이 한 칸에 함께 있을 수 있는
mistake-no-blocking-rule = 도착 칸을 빼면, 다른 말이 있는 칸에서는 이동을 마칠 수 없습니다.
mistake-no-blocking-cause = 일부 칸이나 일부 분기에서만 겹침을 확인했거나, 갈림길에 선 말의 번호를 바꾸기 전에 확인했거나, 확인하고도 이동을 막지 않았습니다.
mistake-no-blocking-look = 말을 움직이는 모든 분기. 어느 분기에서든 멈출 칸이 비었는지 확인해야 합니다.

mistake-finished-piece-lingers-title = 도착한 말이 칸을 막음
mistake-finished-piece-lingers-as-if = 도착한 말이 떠나온 칸을 계속 막고 있는
mistake-finished-piece-lingers-rule = 마지막 칸을 지나야 도착입니다. 도착한 말은 판을 떠났으므로 어느 칸도 막지 않습니다.
mistake-finished-piece-lingers-cause = 도착 표시만 하고, 말의 위치나 그 칸의 방문 표시는 그대로 두었습니다.
mistake-finished-piece-lingers-look = 말이 도착하는 분기. 원래 있던 칸을 비워야 합니다.

mistake-wrong-arrow-title = 길 연결 오류
mistake-wrong-arrow-as-if = 화살표가 엉뚱한 칸을 가리키거나 칸이 하나 빠진
mistake-wrong-arrow-rule = 화살표는 그 길의 바로 다음 칸으로 이어집니다.
mistake-wrong-arrow-cause = 다음 칸 배열이나 경로 목록에서 값 하나가 틀렸거나 빠졌습니다.
mistake-wrong-arrow-look = 배열을 따라 경로를 하나씩 출력해서 게임판과 비교해 보세요.

mistake-wrong-step-title = 이동 표 오류
mistake-wrong-step-as-if = 어느 한 칸에서 특정 눈이 나오면 엉뚱한 곳으로 가는
mistake-wrong-step-rule = 말은 주사위 눈의 수만큼 화살표를 따라갑니다.
mistake-wrong-step-cause = 손으로 적은 이동 표에서 값 하나가 틀렸거나, 조건문에서 한 경우가 빠졌습니다.
mistake-wrong-step-look = 이동 표의 해당 값. 표는 손으로 적지 말고 화살표를 따라 계산하는 편이 안전합니다.

mistake-wrong-score-title = 칸 점수 오류
mistake-wrong-score-as-if = 어느 한 칸의 점수가 틀린
mistake-wrong-score-rule = 이동을 마친 칸에 적힌 수만큼 점수를 얻고, 도착 칸은 0점입니다.
mistake-wrong-score-cause = 점수 배열에서 값 하나가 틀렸거나, 배열을 채우는 반복문이 한 칸 모자랍니다.
mistake-wrong-score-look = 경로마다 점수를 출력해서 게임판과 비교해 보세요.

mistake-finish-scores-title = 도착할 때 점수를 더함
mistake-finish-scores-as-if = 도착하는 이동에도 점수가 붙는
mistake-finish-scores-rule = 마지막 칸을 지나 도착하는 이동은 주사위 눈이 남든 말든 0점입니다.
mistake-finish-scores-cause = 범위를 넘은 인덱스를 마지막 칸으로 맞췄거나, 도착을 확인하기 전에 점수를 더했습니다.
mistake-finish-scores-look = 말이 경로의 끝을 지날 때 더하는 값.

mistake-false-shortcut-title = 지름길을 잘못 탐
mistake-false-shortcut-as-if = 타면 안 될 때 지름길을 타는
mistake-false-shortcut-rule = 지름길은 갈림길에서 출발할 때만 탑니다. 지나가는 중에는 타지 않습니다.
mistake-false-shortcut-cause = 갈림길을 점수로 판별했거나(점수가 같은 칸이 또 있습니다), 한 칸씩 가는 반복문 안에서 판별했습니다.
mistake-false-shortcut-look = 갈림길을 판별하는 부분. 칸 번호로, 첫걸음 전에 한 번만 확인해야 합니다.

mistake-first-finish-ends-title = 첫 도착에서 끝냄
mistake-first-finish-ends-as-if = 말 하나가 도착하면 게임이 끝나는
mistake-first-finish-ends-rule = 말 하나가 도착해도 나머지 말이 남은 주사위로 계속합니다.
mistake-first-finish-ends-cause = 말이 도착하는 분기에서 다음 턴으로 가지 않고, 반환하거나 그 이동을 건너뛰었습니다.
mistake-first-finish-ends-look = 도착을 확인하는 조건 옆의 `return`, `break`, `continue`.

mistake-finish-is-a-square-title = 도착 판정 오류
mistake-finish-is-a-square-as-if = 도착 칸에 딱 맞게 닿은 말이 한 번 더 움직일 수 있는
mistake-finish-is-a-square-rule = 눈이 딱 맞든 남든, 도착 칸에 닿은 말은 그 즉시 도착한 것입니다.
mistake-finish-is-a-square-cause = 경로 끝에 도착 칸을 넣어 두고, 그 칸을 넘어가야만 도착으로 처리했습니다.
mistake-finish-is-a-square-look = 도착을 확인하는 조건에서 `>=` 자리에 쓴 `>`.

mistake-missed-shortcut-title = 지름길을 안 탐
mistake-missed-shortcut-as-if = 지름길을 아예 타지 않는
mistake-missed-shortcut-rule = 갈림길에서 출발하는 말은 반드시 지름길로 갑니다.
mistake-missed-shortcut-cause = 갈림길 하나를 빠뜨렸거나 인덱스를 잘못 적었습니다.
mistake-missed-shortcut-look = 갈림길의 인덱스. 시작 칸부터 세는지 첫 칸부터 세는지 확인하세요.

mistake-confused-squares-title = 다른 칸을 같은 칸으로 봄
mistake-confused-squares-as-if = 서로 다른 두 칸을 같은 칸으로 보는
mistake-confused-squares-rule = 바로 그 칸에 있는 말만 이동을 막습니다. 점수가 같아도 다른 칸입니다.
mistake-confused-squares-cause = 말의 위치를 칸의 점수로 비교했거나, 방문 배열의 인덱스로 점수를 썼습니다.
mistake-confused-squares-look = 칸에 말이 있는지 확인하는 부분. 점수가 아니라 칸을 비교해야 합니다.

mistake-not-restored-title = 원상 복구 누락
mistake-not-restored-as-if = 한 경우를 시도한 뒤 상태를 되돌리지 않는
mistake-not-restored-rule = 어느 말을 고르든 같은 배치, 같은 점수에서 시작해야 합니다.
mistake-not-restored-cause = 재귀 호출 전에 바꾼 위치, 경로, 방문 표시, 점수를 호출 뒤에 되돌리지 않았습니다.
mistake-not-restored-look = 재귀 호출 바로 뒤. 호출 전에 바꾼 값을 모두 되돌려야 합니다.

mistake-incomplete-search-title = 일부 경우만 탐색
mistake-incomplete-search-as-if = 일부 경우만 탐색하는
mistake-incomplete-search-rule = 턴마다 어느 말이든 고를 수 있고, 답은 그 모든 경우의 최댓값입니다.
mistake-incomplete-search-cause = 당장 점수가 큰 말만 골랐거나, 반복문을 일찍 빠져나왔거나, 최댓값을 덮어썼습니다.
mistake-incomplete-search-look = 말을 고르는 반복문과 최댓값을 갱신하는 줄.

mistake-wrong-count-title = 턴 수·말 수 오류
mistake-wrong-count-as-if = 턴이나 말의 수가 문제와 다른
mistake-wrong-count-rule = 주사위는 모두 한 번씩 쓰고, 말은 어느 것이든 고를 수 있습니다.
mistake-wrong-count-cause = 반복문이나 재귀의 범위가 하나 어긋났습니다.
mistake-wrong-count-look = 재귀의 종료 조건과, 말을 고르는 반복문의 범위.

mistake-wrong-distance-title = 이동 거리 오류
mistake-wrong-distance-as-if = 말이 한 칸 더 가거나 덜 가는
mistake-wrong-distance-rule = 말은 주사위 눈만큼 갑니다. 지름길로 들어서는 것도 한 칸으로 셉니다.
mistake-wrong-distance-cause = 첫 칸을 따로 처리하면서 그 한 칸을 빼먹었거나 두 번 셌습니다.
mistake-wrong-distance-look = 첫 칸을 간 뒤 반복문이 도는 횟수.

## Each form of a mistake: a clause that completes `behaves-as-if`, and what to look for

route-any = {""}
route-main = 지름길을 타지 않은 말에게는{" "}
route-shortcut = { $fork } 칸에서 지름길을 탄 말에게는{" "}

as-if-mover-blocks = 말이 자기 자신에게도 막히고, { $clause }

as-if-red-arrow = { $squares } 칸의 다음 칸이 { $right } 칸이 아니라 { $to } 칸인
look-red-arrow = 다음 칸 배열이나 경로 배열에서 { $squares } 칸 바로 뒤의 값.

as-if-blue-arrow = { $squares } 칸의 지름길이 { $right } 칸이 아니라 { $to } 칸으로 이어지는
look-blue-arrow = { $squares } 칸에서 지름길로 들어설 때의 첫 칸 번호.

as-if-left-out = { $route }{ $squares } 칸이 판에 없는
look-left-out = { $squares } 칸이 들어가야 할 경로 배열과 그 길이.

as-if-score = { $route }{ $squares } 칸이 { $right }점이 아니라 { $score }점인
look-score = 점수 배열에서 { $squares } 칸의 값, 또는 그 값을 채우는 반복문.

as-if-reversed = { $first } 칸부터 { $last } 칸까지 점수가 거꾸로 적힌
look-reversed = 점수 배열에서 그 칸들의 순서. 말이 지나가는 순서대로 적어야 합니다.

as-if-never-taken = { $squares } 칸에서 지름길을 아예 타지 않는
look-never-taken = { mistake-missed-shortcut-look }

as-if-in-passing = { $squares } 칸을 지나가기만 해도 지름길로 들어서는
look-in-passing = 갈림길인지 확인하는 부분. 한 칸마다가 아니라 출발할 때 한 번만 확인해야 합니다.

as-if-in-passing-one = { as-if-in-passing }
look-in-passing-one = 바깥 길 배열에서 { $squares } 칸 뒤에 지름길의 칸을 적지 않았는지 보세요. 배열이 맞다면 이 갈림길을 확인하는 조건.

as-if-in-main-road = 바깥 길이 { $squares } 칸 다음부터 지름길과 같은 칸들로 이어지는
look-in-main-road = 바깥 길 배열에서 { $squares } 칸 뒤의 값들. 지름길의 칸을 적었습니다.

as-if-false-fork = { $squares } 칸에서도 { $fork } 칸의 지름길을 타는
look-false-fork = 갈림길인지 확인하는 조건에 { $squares } 칸도 걸립니다. 점수나 나머지가 아니라 칸 번호로 확인해야 합니다.

as-if-stays = { $squares } 칸에서 눈이 { $die }일 때 { $right } 칸으로 가지 않고 { $to } 칸에 남아 점수를 또 얻는
look-stays = { $squares } 칸에서 눈이 { $die }일 때를 처리하는 표의 값이나 조건문.

as-if-lands-elsewhere = { $squares } 칸에서 눈이 { $die }일 때 { $right } 칸이 아니라 { $to } 칸으로 가는
look-lands-elsewhere = { look-stays }

as-if-cannot-move = { $squares } 칸에서 눈이 { $die }일 때 { $right } 칸으로 가지 못하는
look-cannot-move = { $squares } 칸에서 눈이 { $die }일 때를 처리하는 부분. 그 경우가 빠졌을 수 있습니다.

as-if-pair = { $squares } 두 칸을 같은 칸으로 보는
look-pair = 두 칸에 붙인 번호. 서로 달라야 합니다.

as-if-wrong-number = 지름길로 온 { $square } 칸을 { $like } 칸과 같은 칸으로 보는
look-wrong-number = 지름길 배열에서 { $square } 칸에 붙인 번호. 바깥 길 배열의 번호와 같아야 합니다.

as-if-equal-scores = 점수가 같은 칸({ $squares })을 같은 칸으로 보는
look-equal-scores = { mistake-confused-squares-look }

as-if-equal-scores-and-finish = 점수가 같은 칸을 같은 칸으로 보고, 도착 칸에도 말이 하나만 들어가는
look-equal-scores-and-finish = 칸에 말이 있는지 확인하는 부분. 점수가 아니라 칸을 비교하고, 도착 칸은 빼야 합니다.

as-if-equal-scores-and-ends = 점수가 같은 칸을 같은 칸으로 봐서, 시작 칸이나 도착 칸에 말이 있으면 도착하지 못하는
look-equal-scores-and-ends = { look-equal-scores-and-finish }

as-if-scores-on-shortcuts = 지름길을 탄 말은 점수가 같은 칸의 말에 막히고, 바깥 길의 말은 막지 않는
look-scores-on-shortcuts = 칸에 말이 있는지 확인하는 부분. 어느 길로 온 말이든 점수가 아니라 칸을 비교해야 합니다.

as-if-scores-on-shortcuts-and-finish = 지름길을 탄 말은 점수가 같은 칸(도착 칸 포함)의 말에 막히고, 바깥 길의 말은 막지 않는
look-scores-on-shortcuts-and-finish = { look-equal-scores-and-finish }

as-if-one-way = { $by } 칸의 말이 { $square } 칸까지 막는
look-one-way = { $square } 칸이 비었는지 확인하는 조건. { $by } 칸의 말도 걸립니다.

as-if-equal-distance = 도착까지 남은 거리가 같은 칸을 같은 칸으로 보는
look-equal-distance = 칸에 말이 있는지 확인하는 부분. 끝에서 센 인덱스가 아니라 칸을 비교해야 합니다.

as-if-every-route = { $squares } 칸이 경로마다 따로 있어서, 다른 길로 온 말끼리는 겹칠 수 있는
look-every-route = { mistake-split-square-look }

as-if-one-route = { $route }{ $squares } 칸이 따로 있는
look-one-route = 칸에 말이 있는지 확인할 때 그 경로의 { $squares } 칸을 다른 경로와 같은 칸으로 치는지 보세요.

as-if-past-junction = { $junction } 칸에 멈춘 말만 경로가 합쳐져서, 그 칸을 지나친 말에게는 { $squares } 칸이 따로 있는
look-past-junction = { $junction } 칸에서 경로를 바꾸는 부분. 멈추지 않고 지나치는 말도 바꿔야 합니다.

as-if-by-entry = 지름길에서 한 번에 들어온 말에게는 { $squares } 칸이 따로 있는
look-by-entry = 지름길에서 합쳐진 길로 넘어가는 이동. { $squares } 칸의 번호가 다른 이동과 같아야 합니다.

as-if-shifted-back = { $route }합쳐진 길의 칸 번호가 하나씩 뒤로 밀린
look-shifted-back = 그 경로를 다른 경로와 비교할 때 쓰는 칸 번호나 인덱스 차이. 하나씩 어긋나 있습니다.

as-if-shifted-back-with-finish = { $route }합쳐진 길과 도착 칸의 번호가 하나씩 뒤로 밀린
look-shifted-back-with-finish = 그 경로의 칸 번호 배열. 길이 합쳐지기 전에 값이 하나 더 들어 있습니다.

as-if-shifted-on = { $route }합쳐진 길의 칸 번호가 하나씩 앞으로 당겨진
look-shifted-on = { look-shifted-back }

as-if-unguarded = { $squares } 칸에는 말이 겹칠 수 있는
look-unguarded = 칸에 말이 있는지 확인하는 부분에서 그 칸이 빠집니다. 말이 최종적으로 멈추는 칸을 확인해야 합니다.

as-if-unguarded-everywhere = 말이 어느 칸에서든 겹칠 수 있는
look-unguarded-everywhere = 칸에 말이 있는지 확인하는 조건이 없거나 늘 거짓입니다. 방문 배열을 쓴다면 재귀 호출 뒤에 원래 칸을 다시 표시하는지도 보세요.

as-if-guarded-only = { $squares } 칸에서만 말이 겹치는지 확인하는
look-guarded-only = 칸에 말이 있는지 확인하는 부분. 나머지 칸도 모두 확인해야 합니다.

as-if-leaving-start = 시작 칸에서 나가는 말은 다른 말과 겹칠 수 있는
look-leaving-start = 새 말을 판에 올리는 분기. 여기서도 칸이 비었는지 확인해야 합니다.

as-if-start-to-fork = 시작 칸에서 곧바로 갈림길에 서는 말은 다른 말과 겹칠 수 있는
look-start-to-fork = 새 말을 판에 올리는 분기. 지름길 번호로 바꾼 다음에 칸이 비었는지 확인해야 합니다.

as-if-leaving-fork = 갈림길에서 출발하는 말은 다른 말과 겹칠 수 있는
look-leaving-fork = 지름길로 들어서는 분기. 여기서도 칸이 비었는지 확인해야 합니다.

as-if-tested-before-shortcut = 갈림길에서 출발할 때 바깥 길의 칸이 비었는지 보고 지름길로 가는
look-tested-before-shortcut = 처리 순서. 지름길로 경로를 바꾼 다음에 칸이 비었는지 확인해야 합니다.

as-if-blocked-finishes = 막힌 말을 고르면 그 말이 도착해 버리는
look-blocked-finishes = 칸에 말이 있을 때의 처리. 말을 옮기지 말고 그 선택을 버려야 합니다.

as-if-blocked-restarts = 막힌 말을 고르면 그 말이 시작 칸으로 돌아가는
look-blocked-restarts = { look-blocked-finishes }

as-if-blocked-captures = 다른 말을 잡아 시작 칸으로 돌려보낼 수 있는
look-blocked-captures = 칸에 말이 있을 때의 처리. 이 문제에서는 말을 잡을 수 없고, 그 이동 자체를 할 수 없습니다.

as-if-blocked-unscored = 다른 말이 있는 칸으로도 점수 없이 갈 수 있는
look-blocked-unscored = 칸에 말이 있을 때의 처리. 점수만 빼지 말고 이동 자체를 막아야 합니다.

as-if-blocked-unscored-on-forks = 갈림길에서는 다른 말이 있어도 점수 없이 설 수 있는
look-blocked-unscored-on-forks = 갈림길에서 번호를 바꾼 뒤의 확인. 점수만 빼지 말고 이동 자체를 막아야 합니다.

as-if-finish-as-last = 도착할 때 마지막 칸의 점수를 얻는
look-finish-as-last = { mistake-finish-scores-look }

as-if-finish-on-last = 도착하는 이동이 마지막 칸에서 끝나, 그 점수를 얻고 그 칸의 말에 막히기도 하는
look-finish-on-last = 범위를 넘은 인덱스를 맞추는 부분. 마지막 칸이 아니라 도착 칸이 되어야 합니다.

as-if-overshoot-scores = 도착 칸을 지나치는 이동이 마지막 칸의 점수를 얻는
look-overshoot-scores = { mistake-finish-scores-look }

as-if-exact-finish-scores = 도착 칸에 딱 맞게 닿는 이동이 마지막 칸의 점수를 얻는
look-exact-finish-scores = 도착 칸에 해당하는 배열 값. 0이어야 합니다.

as-if-square-left-scores = 도착할 때 출발한 칸의 점수를 얻는
look-square-left-scores = 말이 도착하는 분기. 옮기기 전 칸의 점수를 더하고 있습니다.

as-if-clamped = 도착해야 할 말이 마지막 칸에 멈춰 그 점수를 얻고 판에 남는
look-clamped = { look-finish-on-last }

as-if-last-square-finishes = 마지막 칸에 멈춘 말이 그 점수를 얻고 곧바로 도착 처리되는
look-last-square-finishes = 도착을 확인하는 조건. 마지막 칸은 보통 칸이고, 그다음이 도착입니다.

as-if-last-square-is-finish = 마지막 칸이 곧 도착이어서, 그 칸에 닿거나 지나친 말이 그 점수를 얻고 끝나는
look-last-square-is-finish = { look-last-square-finishes }

as-if-moves-once-more = { mistake-finish-is-a-square-as-if }
look-moves-once-more = { mistake-finish-is-a-square-look }

as-if-blocks-and-moves = 도착 칸도 보통 칸이어서, 딱 맞게 닿은 말이 그 칸을 막고 한 번 더 움직일 수도 있는
look-blocks-and-moves = { mistake-finish-is-a-square-look }

as-if-needs-exact-die = 눈이 딱 맞아야만 도착할 수 있는
look-needs-exact-die = 경로의 끝을 넘는 이동의 처리. 건너뛰지 말고 도착으로 처리해야 합니다.

as-if-holds-one = 도착 칸에 말이 하나만 들어가는
look-holds-one = { mistake-finish-blocks-look }

as-if-holds-one-ends-early = 도착 칸에 말이 하나만 들어가고, 도중에 막힌 경우도 답으로 치는
look-holds-one-ends-early = { mistake-finish-blocks-look }

as-if-equal-overshoot = 두 말이 도착 칸을 같은 칸 수만큼 지나칠 수 없는
look-equal-overshoot = 칸에 말이 있는지 확인하는 부분. 끝을 지난 말은 비교하지 않아야 합니다.

as-if-equal-overshoot-and-route = 같은 경로의 두 말이 도착 칸을 같은 칸 수만큼 지나칠 수 없는
look-equal-overshoot-and-route = { look-equal-overshoot }

as-if-exact-die-blocked = 도착한 말이 있으면 다른 말이 도착 칸에 딱 맞게 들어가지 못하는
look-exact-die-blocked = { mistake-finish-blocks-look }

as-if-exact-die-blocked-on-route = 도착한 말이 있으면 같은 경로의 말이 도착 칸에 딱 맞게 들어가지 못하는
look-exact-die-blocked-on-route = { mistake-finish-blocks-look }

as-if-on-square-left = { mistake-finished-piece-lingers-as-if }
look-on-square-left = { mistake-finished-piece-lingers-look }

as-if-on-last-square = 도착한 말이 도착 바로 앞 칸을 계속 막고 있는
look-on-last-square = 말이 도착하는 분기. 말의 위치나 방문 표시가 마지막 칸에 남습니다.

as-if-stuck-on-last = 마지막 칸에 선 말을 도착한 것으로 봐서, 그 말이 칸을 계속 막고 있는
look-stuck-on-last = 도착한 말인지 확인하는 조건이 하나 어긋났습니다. 마지막 칸의 말은 아직 움직일 수 있습니다.

as-if-stuck-on-last-ends-early = 도중에 막힌 경우도 답으로 치고, { as-if-stuck-on-last }
look-stuck-on-last-ends-early = { look-stuck-on-last }

as-if-uses-a-die = { mistake-finished-piece-moves-as-if }
look-uses-a-die = { mistake-finished-piece-moves-look }

as-if-returns-to-start = 도착한 말을 또 고르면 그 말이 시작 칸으로 돌아가는
look-returns-to-start = { mistake-finished-piece-moves-look }

as-if-re-enters = 도착한 말이 { $to } 칸을 거쳐 판에 다시 들어오는
look-re-enters = { mistake-finished-piece-moves-look }

as-if-blocked = 막힌 말을 고르면 턴만 넘어가는
look-blocked = { mistake-lost-turn-look }

as-if-blocked-or-finished = 막힌 말이나 도착한 말을 고르면 턴만 넘어가는
look-blocked-or-finished = { mistake-lost-turn-look }

as-if-game-ends = 첫 말이 도착하면 게임이 끝나는
look-game-ends = { mistake-first-finish-ends-look }

as-if-play-dropped = 어떤 말도 도착할 수 없는
look-play-dropped = 말이 도착하는 분기. 그 이동을 건너뛰지 말고 다음 턴으로 넘어가야 합니다.

as-if-dropped-unless-last = 마지막 턴 전에 말이 도착하는 경우는 버리는
look-dropped-unless-last = { mistake-first-finish-ends-look }

as-if-all-too-long = 모든 말이 눈보다 한 칸 더 가는
look-all-too-long = 한 칸씩 가는 반복문의 횟수. 첫 칸까지 합쳐 주사위 눈과 같아야 합니다.

as-if-all-too-short = 모든 말이 눈보다 한 칸 덜 가는
look-all-too-short = { look-all-too-long }

as-if-free-shortcut = 지름길로 들어서는 한 칸을 세지 않아 한 칸 더 가는
look-free-shortcut = 지름길로 들어서는 분기. 그 첫 칸도 주사위 눈에서 딱 한 번 빼야 합니다.

as-if-forks-too-short = 갈림길에서 출발하는 말이 한 칸 덜 가는
look-forks-too-short = { look-free-shortcut }

as-if-others-too-long = 갈림길이 아닌 칸에서 출발하는 말이 한 칸 더 가는
look-others-too-long = 갈림길이 아닐 때의 분기. 정확히 주사위 눈만큼 가야 합니다.

as-if-others-too-short = 갈림길이 아닌 칸에서 출발하는 말이 한 칸 덜 가는
look-others-too-short = { look-others-too-long }

as-if-start-too-long = 시작 칸에서 나가는 말이 한 칸 더 가는
look-start-too-long = 말의 처음 인덱스와, 배열에 시작 칸을 넣었는지 여부.

as-if-start-too-short = 시작 칸에서 나가는 말이 한 칸 덜 가는
look-start-too-short = { look-start-too-long }

as-if-pieces = 말이 { $count }개인
look-pieces = 말을 고르는 반복문의 범위.

as-if-last-die-unused = 마지막 주사위를 쓰지 않고 한 턴 일찍 끝나는
look-last-die-unused = 재귀의 종료 조건이나 턴 반복문의 범위.

as-if-first-die-unused = 첫 주사위를 쓰지 않는
look-first-die-unused = 탐색을 시작하는 턴 번호와 첫 주사위의 인덱스.

as-if-one-more-turn = 턴이 하나 더 있어 한 칸을 더 움직이는
look-one-more-turn = { look-last-die-unused }

as-if-position = 한 경우를 시도한 뒤 말을 제자리로 되돌리지 않는
look-position = 재귀 호출 바로 뒤. 말의 위치를 원래 칸으로 되돌려야 합니다.

as-if-route = 지름길을 시도한 뒤 말의 경로를 되돌리지 않는
look-route = 재귀 호출 바로 뒤. 인덱스뿐 아니라 경로 번호도 되돌려야 합니다.

as-if-new-mark = 한 경우를 시도한 뒤 옮겨 간 칸의 방문 표시를 지우지 않는
look-new-mark = 재귀 호출 바로 뒤. 옮겨 간 칸의 방문 표시를 지워야 합니다.

as-if-old-mark = 한 경우를 시도한 뒤 원래 칸에 방문 표시를 다시 하지 않는
look-old-mark = 재귀 호출 바로 뒤. 원래 있던 칸에 방문 표시를 다시 해야 합니다.

as-if-both-marks = 한 경우를 시도한 뒤 방문 표시를 되돌리지 않는
look-both-marks = 재귀 호출 바로 뒤. 옮겨 간 칸의 표시는 지우고 원래 칸에는 다시 표시해야 합니다.

as-if-total = 앞서 시도한 말의 점수가 다음 말을 시도할 때도 남아 있는
look-total = 점수를 더하는 줄. 재귀 호출 뒤에 다시 빼거나, 호출할 때 인자로만 더하세요.

as-if-global-total = 시도해 본 모든 이동의 점수가 계속 쌓이는
look-global-total = { look-total }

as-if-finished-flag = 한 번 도착한 말이 다른 경우에서도 계속 도착한 상태인
look-finished-flag = 재귀 호출 바로 뒤. 도착 여부도 되돌려야 합니다.

as-if-greedy = 턴마다 당장 점수가 가장 큰 말만 고르는
look-greedy = 말을 고르는 부분. 지금 손해를 봐야 나중에 이득일 수 있으니 모든 말을 시도해야 합니다.

as-if-one-play = 맨 처음이나 맨 마지막에 찾은 경우 하나만 답으로 치는
look-one-play = 답을 갱신하는 줄에서 최댓값을 남기는지, 말 반복문 안에서 바로 반환하지 않는지 보세요.

as-if-rising-order = 뒤 번호 말을 움직이고 나면 앞 번호 말은 고를 수 없는
look-rising-order = 말을 고르는 반복문의 시작 값. 턴마다 첫 말부터 돌아야 합니다.

as-if-stops-at-blocked = 막힌 말이 나오면 그 뒤의 말은 시도하지 않는
look-stops-at-blocked = 칸에 말이 있을 때 하는 `return`이나 `break`. `continue`여야 합니다.

as-if-stops-at-finished = 도착한 말이 나오면 그 뒤의 말은 시도하지 않는
look-stops-at-finished = 도착한 말일 때 하는 `return`이나 `break`. `continue`여야 합니다.

as-if-skips-seen = 한 번 본 배치는 더 높은 점수로 다시 와도 탐색하지 않는
look-skips-seen = 이미 본 배치를 기록하는 부분. 배치마다 최고 점수를 함께 저장하거나, 기록 없이 탐색하세요.
mistake-needs-every-die-title = 일찍 끝난 판을 세지 않음
mistake-needs-every-die-as-if = 주사위를 끝까지 써야만 점수로 치는
mistake-needs-every-die-rule = 말이 모두 도착하면 주사위가 남아도 게임이 끝나고, 그 점수도 답이 될 수 있습니다.
mistake-needs-every-die-cause = 최댓값을 마지막 턴에서만 갱신하는데, 말이 모두 도착하면 거기까지 가지 못합니다.
mistake-needs-every-die-look = 최댓값을 갱신하는 줄. 매 턴 갱신하면 됩니다.
as-if-early-end-lost = 마지막 주사위 전에 말이 모두 도착한 판은 버리는
look-early-end-lost = { mistake-needs-every-die-look }
as-if-finish-points = 도착하는 말이 { $score }점을 얻는
look-finish-points = { mistake-finish-scores-look }
