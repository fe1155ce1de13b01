//! Which edits are proposed, and in what order. The command's tests run the search itself.

use snakekit::Rng;

use super::{diff, edits, score};
use crate::judges::Judge;
use crate::languages::Language;
use crate::problems::ladders::LADDERS;
use crate::protocol::Ran;
use crate::source::{Options, Source};
use crate::{Failure, Fault, Outcome};

type Answer = Result<serde_json::Value, Fault>;

/// The function with this `body`, and its edits, the likeliest first.
fn edits_of(extension: &str, body: &str, answer: Answer) -> Option<(Source, Vec<edits::Edit>)> {
    let text = match extension {
        "py" => format!(
            "def snakesAndLadders(m, n, s, a, b, c, q, i, l, r, food, head):\n {}\n",
            body.replace('\n', "\n ")
        ),
        "js" => format!("function snakesAndLadders(m, n, s) {{\n{body}\n}}\n"),
        "java" => format!(
            "class S {{ int snakesAndLadders(String d, Queue<Integer> q, int r) {{\n{body}\n}} }}\n"
        ),
        "rs" => format!("fn snakes_and_ladders(left: i32, right: i32) {{\n{body}\n}}\n"),
        _ => format!(
            "int snakesAndLadders(vector<vector<int>>& m, int i, int j, int k, int n) {{\n{body}\n}}\n"
        ),
    };
    let options = Options { language: Language::of_extension(extension), ..Options::default() };
    let source = Source::new("a", &text, options).ok()?;
    let failure = Failure::new(LADDERS.task.traps().remove(0), Outcome::of(answer));
    let edits = edits::all(&source, Judge::leetcode(&LADDERS), &failure).edits;
    Some((source, edits))
}

/// The first changed line of each of those.
fn proposals(extension: &str, body: &str, answer: Answer) -> Vec<String> {
    let Some((source, edits)) = edits_of(extension, body, answer) else { return Vec::new() };
    let line = |edit: &edits::Edit| {
        let changed = diff::line_edits(source.code(), &edits::applied(source.code(), &[edit]));
        Some(changed.first()?.after.trim().to_owned())
    };
    edits.iter().filter_map(line).collect()
}

/// A language, some wrong code, and the first line that its edit changes.
const SLIPS: &[(&str, &str, &str)] = &[
    ("py", "if a < b: f()", "if a <= b: f()"),
    ("cpp", "for (int x = k; x < n; x++) f(x);", "for (int x = k; x >= 1; x--) f(x);"),
    ("cpp", "for (int x = n; x <= k; x++) f(x);", "for (int x = n; x >= k; x--) f(x);"),
    (
        "cpp",
        "int a, b = 0; { int a = 1; } while (a < n) a++;",
        "int a = 0, b = 0; { int a = 1; } while (a < n) a++;",
    ),
    (
        "cpp",
        "if (k > 0 && i) f(); else { if (j) g(); }",
        "if (k > 0 && i) f(); else { if (k <= 0 && j) g(); }",
    ),
    ("py", "f((s, head[1]))\nreturn head[1] + 1", "f((s, head[1] + 1))"),
    ("py", "for j in range(len(m), 0): f(j)", "for j in range(len(m) - 1, -1, -1): f(j)"),
    ("java", "Integer[] a = f(), b = g();\nif (a[0] == b[0]) f();", "if (a[0].equals(b[0])) f();"),
    ("py", "if r > h or c > w: f()", "if r >= h or c >= w: f()"),
    ("py", "for d in range(1, 6): f()", "for d in range(1, 7): f()"),
    ("py", "for j in range(r, l, -1): m = j", "for j in range(r, l - 1, -1): m = j"),
    ("py", "r = (s + 1) // n", "r = s // n"),
    ("py", "r, c = s // n, s % n", "r, c = (s - 1) // n, (s - 1) % n"),
    ("py", "if s == n: f()", "if s == n * n: f()"),
    ("py", "r, r = f(s)\nx = c", "r, c = f(s)"),
    ("py", "a, b = b, a", "a, b = b, -a"),
    ("py", "x = q.pop()", "x = q.popleft()"),
    ("py", "if x in seen: f()  # a < b", "if x not in seen: f()  # a < b"),
    ("py", "if x not in seen: f()", "if x in seen: f()"),
    ("py", "if not seen[x]: f()", "if seen[x]: f()"),
    ("py", "if a and b or c: f()", "if a or c: f()"),
    ("py", "if food[0] == (r, c): f()", "if food[0] == [r, c]: f()"),
    ("py", "if food[i] == head: f()", "if i < len(food) and food[i] == head: f()"),
    ("py", "c = a if r % 2 else b", "c = b if r % 2 else a"),
    ("py", "m = [[0] * n] * n", "m = [[0] * n for _ in range(n)]"),
    ("js", "let r = s / n;", "let r = Math.floor(s / n);"),
    ("js", "m = Array(n).fill([]);", "m = Array.from({ length: n }, () => []);"),
    ("cpp", "vector<int> v = m[j][i];", "vector<int> v = m[i][j];"),
    ("cpp", "m[i][j] = ++k;", "m[i][j] = k++;"),
    ("py", "if s == 36: f()", "if s == n * n: f()"),
    ("py", "if r % 2 == 0: f()", "if (n - 1 - r) % 2 == 0: f()"),
    ("py", "if s == 'u' or s == 'd': f()", "if s == 'U' or s == 'D': f()"),
    ("cpp", "while (i < k, j < k) f();", "while (i < k && j < k) f();"),
    ("cpp", "if (i) f(); if (j) g(); else h();", "if (i) f(); else if (j) g(); else h();"),
    ("java", "if (d == \"U\") r--;", "if (d.equals(\"U\")) r--;"),
    (
        "java",
        "for (int k = 0; k < q.size(); k++) { q.poll(); }",
        "for (int k = 0, size = q.size(); k < size; k++) { q.poll(); }",
    ),
    ("py", "if a == 0 or b == 0: f()", "if a != 0 and b != 0: f()"),
    ("py", "return min(q)", "return min(q, default=-1)"),
    ("py", "x = [0, 1]\nfor r in m:\n for c in x: f()", "for c in x: f()\n  x.reverse()"),
    ("py", "x = True\nfor r in m:\n for c in r: f(x)", "for c in r: f(x)\n  x = not x"),
    ("py", "r - 1", "r -= 1"),
    ("py", "r-+1", "r -= 1"),
    ("cpp", "m[i][j] = k^2;", "m[i][j] = k;"),
    ("py", "x = 0\nfor k in m: x = min(x, k)", "x = 1000000"),
    ("py", "--r", "r -= 1"),
    ("py", "q.append[r]", "q.append(r)"),
    ("py", "q = q.append(r)", "q.append(r)"),
    ("py", "for k in len(q): f()", "for k in range(len(q)): f()"),
    ("py", "if i < food: f(food[i])", "if i < len(food): f(food[i])"),
    ("py", "if s == U: f()", "if s == \"U\": f()"),
    (
        "java",
        "if (q.contains(new int[] {r})) f();",
        "if (q.stream().anyMatch(other -> Arrays.equals(other, new int[] {r}))) f();",
    ),
    ("py", "if a < b & b < c: f()", "if a < b and b < c: f()"),
    ("py", "q.append(m[[a][b]])", "q.append(m[a][b])"),
    ("py", "q.extend(r.reverse())", "q.extend(r[::-1])"),
    ("py", "self.snakesAndLadders(m)", "snakesAndLadders(m)"),
    (
        "py",
        "return [s // n, s % n]",
        "return [s // n, n - 1 - s % n if s // n % 2 == 1 else s % n]",
    ),
    ("cpp", "if (i) { f(); } else { g(); }", "g();"),
    ("py", "q = deque(1)", "q = deque([1])"),
    ("py", "x = []\nx[0] += 1\nx[1] -= 1", "x = [0, 0]"),
    ("py", "x = []\nfor k in m: x[i] = k", "for k in m: x.append(k)"),
    ("py", "if m[a][b] == 0 and a < n: f()", "if a < n and m[a][b] == 0: f()"),
    ("py", "if food[0] != head: f()", "if len(food) == 0 or food[0] != head: f()"),
    ("py", "for k in m:\n if k:\n  f()\n g()", "f()\n   continue"),
    ("py", "for k in m:\n f(m[a])\nb = 1\na += b", "b = 1"),
    (
        "py",
        "for k in m:\n if k in s: continue\n if m[k] != -1: f()",
        "if k in s and m[k] == -1: continue",
    ),
    ("py", "r = s / n + 2\nc = n - s % n", "c = (s - 1) % n"),
    ("java", "int[] a = new int[d.length];", "int[] a = new int[r * r];"),
    ("py", "if c % 2 == 0: f()", "if (n - c) % 2 == 0: f()"),
    (
        "java",
        "q = (LinkedList<Integer>) Arrays.asList(d);",
        "q = new LinkedList<>(Arrays.asList(d));",
    ),
    (
        "java",
        "int[] a = new int[r];\nCollections.reverse(Arrays.asList(a));",
        "Integer[] a = new Integer[r];",
    ),
    ("java", "while (r > 0)\n  f();\n  r--;", "while (r > 0) {"),
    ("cpp", "while (i < k); { i++; }", "while (i < k) { i++; }"),
    ("cpp", "auto& x = q.front(); q.pop(); f(x);", "auto x = q.front(); q.pop(); f(x);"),
    ("cpp", "for (size_t x = i; x >= j; x--) f();", "for (int x = i; x >= j; x--) f();"),
    (
        "cpp",
        "auto &当前 = q.front(); q.pop(); f(当前);",
        "auto 当前 = q.front(); q.pop(); f(当前);",
    ),
    ("cpp", "vector<int>::迭代器 x = f(i < j);", "vector<int>::迭代器 x = f(i <= j);"),
    ("cpp", "int x;\nx++;", "int x = 0;"),
    ("cpp", "bool x[9];\nif (x[i]) f();", "bool x[9];\nmemset(x, 0, sizeof x);"),
    ("cpp", "vector<int> x(i * j);\nx.push_back(k);\nreturn x;", "vector<int> x;"),
    (
        "cpp",
        "vector<vector<int>> x;\nx[0][0] = 1;",
        "vector<vector<int>> x;\nx.assign(n, vector<int>(n));",
    ),
    ("rs", "for c in left..right {}", "for c in left..=right {}"),
    ("cpp", "size_t x = 0;\nint y = 1;\nwhile (x <= y) y--;", "int x = 0;"),
    ("cpp", "int x = ceil(sqrt(n));", "int x = floor(sqrt(n));"),
    ("cpp", "deque<int> q;\nif (q.front() == i) f();", "if (q.size() > 0 && q.front() == i) f();"),
    ("py", "x = float('inf')\nf(n ** 2)\nreturn x", "f(n ** 2)\n if x == float('inf'): return -1"),
    ("py", "x = set()\nwhile q:\n if a in x: continue\n f()", "if a in x: continue\n  x.add(a)"),
    ("java", "x.put(i, n);", "x.putIfAbsent(i, n);"),
    ("py", "s[r][r] = 1\nf(s[r][c])", "s[r][c] = 1"),
    (
        "cpp",
        "q.push(1);\nwhile (k) {\nq.pop();\nif (!d.count(j)) { d[j] = d[i] + 1; }\n}",
        "q.push(1);\nd[1] = 0;",
    ),
    (
        "java",
        "while (r > 0) {\ns.add(r);\nif (!s.contains(x)) q.offer(x);\n}",
        "if (!s.contains(x)) { q.offer(x); s.add(x); }",
    ),
    ("py", "food = food[:1]", "food = food[1:]"),
    ("py", "s.add(str(r) + str(c))", "s.add(str(r) + \",\" + str(c))"),
    ("py", "s.add(f'{r}{c}')", "s.add(f'{r},{c}')"),
    ("py", "if a: f()\nelif b: g()", "else: g()"),
    ("cpp", "if (i) f(); else if (j) g();", "if (i) f(); else g();"),
    ("py", "for k in range(a + 1, a + 6): f(k)", "for k in range(a + 1, a + 7): f(k)"),
    ("py", "while q:\n q.pop(0)\nreturn s[n]", "q.pop(0)\n if s[n] == 0: return -1"),
    (
        "py",
        "for k in range(n):\n for j in range(n): f(m[k][j])",
        "for j in range(n): f(m[n - 1 - k][j])",
    ),
    (
        "py",
        "for k in q:\n if k not in s:\n  q.append(m[k])",
        "if k not in s:\n   if m[k] in s: continue",
    ),
];

#[test]
fn each_kind_of_slip_has_its_edit() {
    let mut missing = Vec::new();
    for &(extension, wrong, right) in SLIPS {
        let proposed = proposals(extension, wrong, Err(Fault::Crash));
        missing.extend((!proposed.contains(&right.to_owned())).then_some(right));
    }
    assert_eq!(missing, [""; 0]);
}

/// A judge, a file, and what one of its edits puts into it.
const FOR_A_JUDGE: &[(&str, &str, &str, &str)] = &[
    (
        "snake",
        "py",
        "class SnakeGame:\n def __init__(self, w, h, food): self.food, self.i = food, 0\n \
         def move(self, d):\n  r = self.food[self.i][0]\n",
        "r = self.food[self.i][0] if self.i < len(self.food) else -1",
    ),
    (
        "snake",
        "java",
        "class SnakeGame {\nint width, h;\nSnakeGame(int w, int height, int[][] food) {\nh = height;\n}\n\
         int move(String d) { return width; } }",
        "this.width = w;",
    ),
    (
        "snake",
        "java",
        "class SnakeGame {\nDeque<Integer> body;\nSnakeGame(int w, int h, int[][] food) {}\n\
         int move(String d) {\nif (body.contains(head)) return -1;\nbody.add(head);\nreturn 0;\n} }",
        "body.contains(head) && !",
    ),
    (
        "snake",
        "py",
        "class SnakeGame:\n def __init__(self, w, h, food): self.body, self.cells = [0], {0}\n \
         def move(self, d):\n  self.cells.remove(self.body.pop(0))\n  if d in self.cells: return -1\n  \
         self.body.append(d)\n",
        "self.body.append(d)\n  self.cells.add(d)",
    ),
    (
        "snake",
        "py",
        "class SnakeGame:\n def move(self, d):\n  width, height = d\n  r = d // height\n  k = r * height\n  \
         return r == height\n",
        "r = d // width\n  k = r * width\n  return r == height",
    ),
    (
        "ladders",
        "py",
        "def snakesAndLadders(m):\n seen = f()\n for k in m:\n  seen[k] = True\n",
        "if seen[k]: continue\n  seen[k] = True",
    ),
    (
        "spiral-read",
        "py",
        "def spiralOrder(m):\n a = len(m)\n b = len(m[0])\n while a > 0 and b > 0:\n  for k in m: f(a)\n  b -= 1\n",
        "for k in m: f(a)\n  a -= 1",
    ),
    (
        "hackerrank",
        "py",
        "def f(q):\n while q:\n  if q.pop(): return 1\nprint(f(input()))\n",
        "return 1\n return -1",
    ),
    (
        "acwing-756",
        "cpp",
        "int main() { cin >> n; while (n--) cout << a[n][0]; }",
        r#"a[n][0] << " ";"#,
    ),
    (
        "acwing-756",
        "c",
        r#"int main() { scanf("%d", &n); while (n--) printf("%d", a[n]); }"#,
        r#""%d ", a[n]"#,
    ),
    (
        "spiral-read",
        "py",
        "def spiralOrder(m):\n f(divmod(5, 2))\n",
        "divmod(min(len(m), len(m[0])), 2)",
    ),
    ("spiral", "py", "def generateMatrix(size):\n while k < 9: f()\n", "k < size * size"),
    (
        "ladders",
        "py",
        "def snakesAndLadders(m):\n n = len(m)\n for r in range(n):\n  for c in range(n): f(m[r][c])\n",
        "m[r][n - 1 - c if (n - 1 - r) % 2 == 1 else c]",
    ),
    (
        "hackerrank",
        "c",
        "int main() { while (scanf(\"%d\", &x)) { for (int i = 1; i <= 6; i++) { int to = x + i; f(d[to]); } } }",
        "if (to > 100) break;",
    ),
    (
        "spiral-read",
        "py",
        "def spiralOrder(given):\n for row in grid: f(row)\ngrid = [[1]]\n",
        "for row in given",
    ),
    (
        "hackerrank",
        "cpp",
        "int main() { cin >> t; fill(d, d + 101, INT_MAX); cout << d[100] << endl; }",
        "cout << (d[100] >= INT_MAX ? -1 : d[100]) << endl",
    ),
    ("pat-1050", "c", r#"int a[0][9]; int main() { scanf("%d", &a[0][0]); }"#, "a[10002][102]"),
    (
        "pat-1050",
        "cpp",
        "const int M = 0 + 0; int a[M + 0][M]; int main() { cin >> n; }",
        "a[10002][102]",
    ),
    (
        "spiral-read",
        "py",
        "def spiralOrder(m):\n while f():\n  if not m: break\n",
        "not m or not m[0]",
    ),
    (
        "spiral-read",
        "java",
        "class S { int spiralOrder(int[][] m) { int rings = (m.length + 1) / 2; } }",
        "(Math.min(m.length, m[0].length) + 1) / 2",
    ),
    (
        "spiral",
        "py",
        "def generateMatrix(n):\n for k in range(n // 2):\n  while a: f()\n  while b: f()\n  while c: f()\n  \
         while d: f()\n m[k][k] = 1\n",
        "if n % 2 == 1: m[k][k] = 1",
    ),
    (
        "pat-1050",
        "py",
        "n = input()\nwhile k < n:\n while j < a: m[i][j] = v[k]\n while b: f()\n while c: f()\n while d: f()\n",
        "if k == n - 1: m[i][j] = v[k]; break",
    ),
    ("hackerrank", "cpp", "int main() { cin >> t; if (t) cout << d[100]; }", r#"d[100] << "\n";"#),
    ("hackerrank", "c", r#"int main() { scanf("%d", &t); printf("%d", t); }"#, r#""%d\n", t"#),
    (
        "hackerrank",
        "java",
        "class A { static void main(String[] a) { new Scanner(System.in); System.out.print(f()); } }",
        "System.out.println(f());",
    ),
    (
        "spiral-read",
        "cpp",
        "vector<int> spiralOrder(vector<vector<int>>& m) {\nint t = 0, b = 1, l = 0, r = 1;\nwhile (t <= b) {\n\
         for (int i = l; i < r; i++) f(m.at(t).at(i));\nfor (int i = t; i < b; i++) f(m.at(i).at(r));\n\
         for (int i = r; i > l; i--) f(m.at(b).at(i));\nfor (int i = b; i > t; i--) f(m.at(i).at(l));\n\
         t++; b--; l++; r--;\n}\n}",
        "if (t >= b) break;\nfor (int i = r",
    ),
];

#[test]
fn what_a_judge_asks_for_has_its_edit() {
    for &(id, extension, code, wanted) in FOR_A_JUDGE {
        let is_it = |it: &Judge| id == if it.is_leetcode() { it.problem.name } else { it.id() };
        let judge = Judge::all().find(is_it).unwrap();
        let options = Options { language: Language::of_extension(extension), ..Options::default() };
        let source = Source::new("a", code, options).unwrap();
        let failure = Failure::new(judge.task.traps().remove(0), Outcome::of(Err(Fault::Crash)));
        let edits = edits::all(&source, judge, &failure).edits;
        let has_it = |edit| edits::applied(source.code(), &[edit]).contains(wanted);
        assert!(edits.iter().any(has_it), "{wanted}");
    }
}

#[test]
fn what_only_looks_like_a_trap_is_not_changed_for_certain() {
    for (extension, code) in [
        ("cpp", "auto& x = q.front(); f(x); q.pop();"),
        ("cpp", "int x; cin >> x; x++;"),
        ("cpp", "int x; x = 0; x++;"),
        ("cpp", "vector<int> x(0); x.push_back(k); return x;"),
        ("cpp", "for (size_t x = 0; x <= j; x++) f();"),
        ("cpp", "vector<int> x(2); x[0] = 1; x.push_back(k); return x;"),
        ("cpp", "while (i++ < k);\nf();"),
        ("cpp", "for (int x = 0; x < k; x++) {\n  f(m[i][x]);\n}\nj--;\ni++;\nreturn i;"),
        ("py", "for r in m:\n f(r)\nq.pop()\nfor k in m:\n r, c = k"),
        ("py", "x = []\nx.append(1)\nx[0] += 1"),
    ] {
        let (_, edits) = edits_of(extension, code, Err(Fault::Crash)).unwrap();
        assert!(edits.iter().all(|it| it.cost != edits::CERTAIN), "{code}");
    }
}

#[test]
fn right_code_of_an_unusual_form_has_no_sure_edit() {
    for (extension, code) in [
        ("py", "for k in range(6): f(a + k + 1)"),
        ("cpp", "for (int x = 0; x < 6; x++) f(i + 1 + x);"),
        ("cpp", "for (int x = i + 1; x <= i + 6; x++) f(x);"),
    ] {
        let (_, edits) = edits_of(extension, code, Ok(1.into())).unwrap();
        assert!(edits.iter().all(|it| it.cost > edits::SURE), "{code}");
    }
}

#[test]
fn a_loop_turns_with_its_test_before_it_turns_alone() {
    let proposed = proposals("cpp", "for (int x = k; x < n; x++) f(x);", Ok(0.into()));
    let place = |head: &str| proposed.iter().position(|it| it.contains(head)).unwrap();
    assert!(place("x >= 1; x--") < place("x < n; x--"));
}

#[test]
fn a_count_of_moves_that_never_changes_is_surely_wrong() {
    let code = "k = 0\nwhile q:\n for s in q:\n  if s == n: return k";
    assert_eq!(proposals("py", code, Ok(0.into()))[0], "if s == n: return k\n  k += 1");
}

#[test]
fn no_edit_is_proposed_that_cpp_would_plainly_refuse() {
    let code = "int a[9]; sort(a, a + n); sort(m.begin(), m.end(), f()); swap(i, j);
        for (int x : m[k]) { if (x) break; m[x].push_back(a[x]); }
        if (int y = f(); y) g(y); n += 1; return n;";
    let proposed = proposals("cpp", code, Err(Fault::Crash));
    assert!(proposed.iter().any(|it| it.contains("n -= 1")));
    for refused in
        ["a + n + 1", "m.end(), m.begin()", "swap(i + 1", "m[x])", "push_front", "return y", "+= 0"]
    {
        assert!(!proposed.iter().any(|it| it.contains(refused)), "{refused}");
    }
}

#[test]
fn the_table_of_jumps_is_not_taken_for_marks() {
    let code = "x = [0]\nfor k in m:\n if x[k] != -1: f()\n q.append(k)";
    assert!(proposals("py", code, Err(Fault::Time)).iter().all(|it| !it.contains("True")));
}

#[test]
fn a_breakpoint_goes_with_its_import() {
    let (source, edits) =
        edits_of("py", "import pdb; pdb.set_trace()\nf()", Err(Fault::Crash)).unwrap();
    assert_eq!(edits[0].cost, edits::CERTAIN);
    assert!(edits::applied(source.code(), &[&edits[0]]).ends_with("head):\n f()\n"));
}

#[test]
fn a_wrong_method_is_told_from_its_shape() {
    let rolls = "for k in range(1, 7): s[a] = min(s[a], s[a - k] + 1)";
    for (code, method) in [
        (format!("f()\nfor a in m:\n {rolls}"), Some(("one-pass", 3))),
        (format!("for b in m:\n for a in m:\n  {rolls}"), None),
        (format!("for b in m:\n for a in m[b]:\n  {rolls}"), Some(("one-pass", 2))),
        (format!("for a in m:\n {rolls}\n a = m[a]"), None),
        (format!("while q:\n a = q.pop(0)\n {rolls}"), None),
        ("for k in range(1, 7):\n snakesAndLadders(a + k)".to_owned(), Some(("depth-first", 3))),
        ("while a < n:\n a = m[a] + 1".to_owned(), Some(("no-rolls", 2))),
        ("while q:\n q = {m[a + k] for a in q for k in range(1, 7)}".to_owned(), None),
    ] {
        let (source, _) = edits_of("py", &code, Ok(1.into())).unwrap();
        let told = (LADDERS.method)(source.tree());
        let told = told.map(|it| (it.key.trim_start_matches("check-method-"), it.line));
        assert_eq!(told, method, "{code}");
    }
}

#[test]
fn a_statement_that_follows_a_block_has_the_line_where_that_ends() {
    let code = "b = 0\nwhile a:\n for k in m:\n  f(k)\n  g(b)";
    let (source, edits) = edits_of("py", code, Err(Fault::Time)).unwrap();
    let adds_step =
        |it: &&edits::Edit| edits::applied(source.code(), &[it]).ends_with("\n  b += 1\n");
    assert_eq!(edits.iter().find(adds_step).unwrap().line, 6);
}

#[test]
fn a_row_or_a_column_is_not_taken_for_the_side() {
    let proposed = proposals("py", "if s == 36: f()", Ok(1.into()));
    assert!(!proposed.contains(&"if s == i * i: f()".to_owned()));
}

#[test]
fn a_count_that_is_always_one_short_is_nearer_than_luck() {
    let stages = LADDERS.task.stages();
    let trials: Vec<_> = stages.iter().map(|case| (case.clone(), 100)).collect();
    let overall = |answer: fn(i64) -> i64| {
        let answers = stages.iter().map(|case| answer(case.expected().as_i64().unwrap()));
        let ran: Vec<_> = answers.map(|it| Ran { answer: Some(it.into()), fuel_used: 1 }).collect();
        score::overall(&score::grades(&trials, &ran), 0..stages.len())
    };
    assert_eq!(overall(|moves| moves), score::RIGHT);
    assert!(overall(|moves| moves - 1) > overall(|moves| moves.min(2)));
    assert!(overall(|moves| moves.min(2)) > overall(|_| 1));
}

#[test]
fn an_operator_comes_before_a_term_that_does_the_same() {
    let proposed = proposals("py", "if a < n: f()", Ok(1.into()));
    let place = |text: &str| proposed.iter().position(|it| it == text).unwrap();
    assert!(place("if a <= n: f()") < place("if a < n + 1: f()"));
}

#[test]
fn a_step_of_the_variable_itself_comes_before_that_of_another() {
    let proposed = proposals("py", "a = b = c = 0\nwhile q:\n c = a + 1\n f(b + 1)", Ok(1.into()));
    let place = |text: &str| proposed.iter().position(|it| it == text).unwrap();
    assert!(place("c = c + 1") < place("c = b + 1"));
}

#[test]
fn a_lambda_gets_no_variable_that_it_does_not_capture() {
    let code = "int a = 1;\nauto f = [&a](int b) { return a + b; };\nint later = 2;";
    let mut proposed = proposals("cpp", code, Ok(1.into()));
    proposed.retain(|it| it.starts_with("auto"));
    assert!(proposed.iter().any(|it| it.contains("a - b")));
    assert!(proposed.iter().all(|it| !it.contains("later") && !it.contains("+ k")), "{proposed:?}");
}

#[test]
fn no_edit_makes_two_directions_the_same() {
    let proposed = proposals("py", "d = [(0, 1), (1, 0), (0, 0)]", Ok(1.into()));
    let has = |table: &str| proposed.contains(&format!("d = [{table}]"));
    assert!(has("(0, 1), (1, 0), (0, -1)"));
    assert!(!has("(1, 0), (1, 0), (0, 0)") && !has("(1, 1), (1, 1), (1, 1)"));
}

#[test]
fn comments_strings_and_types_are_left_alone() {
    let is_kept = |proposed: Vec<String>, part: &str| {
        proposed.iter().all(|it| it.is_empty() || it.contains(part) || !it.contains('<'))
    };
    assert!(is_kept(proposals("py", "f(a + 1, 'a < b')  # 2", Ok(1.into())), "'a < b'"));
    assert!(is_kept(
        proposals("cpp", "map<int, vector<int>> x; // a < b", Ok(1.into())),
        "map<int, vector<int>>"
    ));
}

#[test]
fn a_removed_line_and_a_changed_one_beside_it_are_told_apart() {
    let edits = diff::line_edits("a\nseen.add(x)\nmoves += 2\nb\n", "a\nmoves += 1\nb\nc\n");
    let edits: Vec<_> = edits.iter().map(|it| (it.line, &*it.after)).collect();
    assert_eq!(edits, [(2, ""), (3, "moves += 1"), (4, "b\nc")]);
}

#[test]
fn one_edit_is_taken_back_and_the_others_stay() {
    let back = |line| diff::without_edit_of("a\nb\nc\nd\ne\n", "a2\nb\nd\ne\nf\n", line);
    assert_eq!(back(1).unwrap(), "a\nb\nd\ne\nf\n");
    assert_eq!(back(3).unwrap(), "a2\nb\nc\nd\ne\nf\n");
    assert_eq!(back(2), None);
}

#[test]
fn lines_that_trade_places_are_each_changed_where_they_stand() {
    let code =
        |[a, b, c, d]: [u8; 4]| format!("if\n{a}\nelif\n{b}\nelif 2\n{c}\nelse\n{d}\nelse\n");
    let edits = diff::line_edits(&code([1, 2, 3, 4]), &code([3, 4, 1, 2]));
    assert_eq!(edits.iter().map(|it| it.line).collect::<Vec<_>>(), [2, 4, 6, 8]);
}

#[test]
fn no_text_makes_it_panic() {
    let words: Vec<&str> = "( ) [ ] { } [ [ , ; : ? . = == < > + - * / % ++ += ! if else for while in not and \
        def case range reversed Array fill size len append print x y self.x 0 1 2147483647 'U' \" é 变 \n \n\t \n\u{3000}"
        .split(' ')
        .collect();
    let mut rng = Rng::new(1);
    let mut proposed = 0;
    for round in 0..300 {
        let length = rng.below(14);
        let text: Vec<&str> =
            (0..length).map(|_| words[rng.below(words.len() as u64) as usize]).collect();
        let answer = [Ok(serde_json::json!([])), Ok(serde_json::json!([1])), Err(Fault::Time)]
            [round % 3]
            .clone();
        proposed +=
            proposals(["py", "js", "cpp", "java", "go"][round % 5], &text.join(" "), answer).len();
    }
    assert!(proposed > 300);
}

#[test]
fn a_test_that_becomes_a_loop_ticks() {
    for (extension, code) in [("py", "if a < b:\n f()"), ("java", "if (r < 2) f();")] {
        let (source, edits) = edits_of(extension, code, Ok(1.into())).unwrap();
        let ticks = |it: &edits::Edit| !it.new_ticks(&source).is_empty();
        let loops = |it: &edits::Edit| edits::applied(source.code(), &[it]).contains("while");
        assert!(edits.iter().any(loops) && edits.iter().all(|it| loops(it) == ticks(it)), "{code}");
    }
}

#[test]
fn no_edit_is_proposed_that_java_would_plainly_refuse() {
    let code = "final int top = 6; int at = 0; Scanner in = new Scanner(System.in);
        class Cell { int row; Cell() { this.row = 1; } }
        while (at < top) { at++; f(\"at \" + at); }";
    let proposed = proposals("java", code, Ok(1.into()));
    assert!(proposed.iter().any(|it| it.contains("at <= top")));
    for refused in ["top++", "top += 1", "< System.in", "< this.row", "\" - at"] {
        assert!(!proposed.iter().any(|it| it.contains(refused)), "{refused}");
    }
}
