package main

import "fmt"

const end = 32

// score, then where a die of 1 to 5 leads
var board = [33][6]int{
	{0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6},
	{4, 3, 4, 5, 6, 7}, {6, 4, 5, 6, 7, 8},
	{8, 5, 6, 7, 8, 9}, {10, 21, 22, 23, 29, 30},
	{12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12},
	{16, 9, 10, 11, 12, 13}, {18, 10, 11, 12, 13, 14},
	{20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
	{24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18},
	{28, 15, 16, 17, 18, 19}, {30, 26, 27, 28, 29, 30},
	{32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
	{36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32},
	{40, 32, 32, 32, 32, 32}, {13, 22, 23, 29, 30, 31},
	{16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
	{22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32},
	{28, 27, 28, 29, 30, 31}, {27, 28, 29, 30, 31, 20},
	{26, 29, 30, 31, 20, 32}, {25, 30, 31, 20, 32, 32},
	{30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
	{0, 32, 32, 32, 32, 32},
}
var dice [10]int

func dfs(turn int, horses [4]int) int {
	if turn == 10 {
		return 0
	}
	best := 0
	for i, cur := range horses {
		next := board[cur][dice[turn]]
		taken := false
		for _, other := range horses {
			taken = taken || other == next
		}
		if cur == end || (taken && next != end) {
			continue
		}
		moved := horses
		moved[i] = next
		if score := board[next][0] + dfs(turn+1, moved); score > best {
			best = score
		}
	}
	return best
}

func main() {
	for i := range dice {
		fmt.Scan(&dice[i])
	}
	fmt.Println(dfs(0, [4]int{}))
}
