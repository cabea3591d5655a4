// Calls METHOD of the `class Solution` in SOURCE with the grid on standard input, whose rows have the type ROW.
#include <bits/stdc++.h>
using namespace std;

#include SOURCE
#undef int

int main() {
  string input(istreambuf_iterator<char>(cin), {});
  vector<ROW> grid;
  bool is_nested = count(input.begin(), input.end(), '[') > 1;
  for (size_t at = input.find('[') + 1; at < input.rfind(']'); at++) {
    char symbol = input[at];
    if (symbol == '[') {
      grid.emplace_back();
    } else if (symbol == '"' || symbol == '\'') {
      if (!is_nested) grid.emplace_back();
      while (input[++at] != symbol) grid.back().push_back(input[at]);
    } else if (symbol == '-' || isdigit(symbol)) {
      size_t length;
      grid.back().push_back(stoi(input.substr(at, 12), &length));
      at += length - 1;
    }
  }
  cout << boolalpha << Solution().METHOD(grid) << endl;
}
