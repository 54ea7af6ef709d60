const val END = 32
val next = intArrayOf(
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
    22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32,
)
val score = intArrayOf(
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0,
)
val blue = mapOf(5 to 21, 10 to 24, 15 to 26)
val horses = IntArray(4)

fun dfs(dice: List<Int>, turn: Int): Int {
    if (turn == 10) return 0
    var best = 0
    for (i in 0 until 4) {
        val cur = horses[i]
        if (cur == END) continue
        var pos = blue[cur] ?: next[cur]
        repeat(dice[turn] - 1) { pos = next[pos] }
        if (pos != END && pos in horses) continue
        horses[i] = pos
        best = maxOf(best, score[pos] + dfs(dice, turn + 1))
        horses[i] = cur
    }
    return best
}

fun main() {
    val dice = readLine()!!.trim().split(" ").map { it.toInt() }
    println(dfs(dice, 0))
}
