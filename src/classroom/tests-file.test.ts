import { expect, test } from "vitest";
import { readTests } from "./tests-file.ts";

const cases = [
  { string: "0011", accepted: true },
  { string: "", accepted: false },
  { string: "go on", accepted: true },
];

test.each([
  "```\n0011 1\nε 0\ngo on 1\n```",
  "0\n0.20\n0011 1\n 0\n\ngo on   1  \n",
  "Question 1\nEnds in 11\n0011\tACCEPT\nλ\treject\n# more\ngo on\taccept",
  'string,accept\n"0011","true"\n,false\ngo on,TRUE,,\n,,',
  ";Homework;\n;0011; yes\n;ε; no\n;go on; Yes",
  "HW 1\n0011 1\nε 0\ngo on 1",
  "No,String,Verdict\n1,0011,accept\n2,,reject\n3,go on,accept",
  "Tests\nExpected;Input;Why\nyes;0011;ends so\nno;eps;\nyes;go on;",
  "# Tests\n\n| String | Verdict |\n| --- | :-: |\n| `0011` | accept |\n| ε | reject |\n| go on | accept |",
  "| x | y |\n|--|--|\n| 0011 | accept |\n| ε | reject |\n| go on | accept |",
  "accept 0011\nreject ε\naccept go on",
  '1 0011\n0 ""\n1 go on',
  "1,0011,accept\n2,ε,reject\n3,go on,accept",
  "- 0011: accept # ends in 11\n- ε -> reject\n- go on - accept",
])("%j is the same tests", (text) => {
  expect(readTests(text, "q.tst")).toEqual(cases);
});

test.each([
  ["accept 0\nreject 1", "0 true,1 false"],
  ["Accept:\nabb\naabb\nReject:\nε\nba", "abb true,aabb true, false,ba false"],
  ["a#b 1\n#b 0\n# a comment 1", "a#b true,#b false"],
  ["c 0\nab 1\nba 0", "c false,ab true,ba false"],
  ["q7 reject\nab accept", "q7 false,ab true"],
  ['" a  b" accept\nab reject', " a  b true,ab false"],
  ["test accept\nset reject", "test true,set false"],
])("%j is read whole", (text, tests) => {
  expect(
    readTests(text, "q.tst")
      .map((one) => `${one.string} ${one.accepted}`)
      .join(),
  ).toBe(tests);
});

test.each([
  ["ab 1\nba maybe", 'q.tst, line 2: "ba maybe" is not'],
  ["abb,acept\nab,reject", 'line 1: "abb,acept" is not'],
  ["cc rejct\nab reject", 'line 1: "cc rejct" is not'],
  ["abb\nab reject", 'line 1: "abb" is not'],
  ["ab,x,accept\nba,y,reject", "q.tst has no tests"],
  ["Automata 1\nbb 1\ncb 0", 'line 1: "Automata 1" may be a title or a test'],
  ["ab 1\nba 0\nab 0", 'line 3: "ab" is both accepted and rejected'],
  ["abb,x,1\nba,0\nab,0", 'line 1: "abb,x,1" is not'],
  ["ba,0\nabb,about 1\nab,0", 'line 2: "abb,about 1" is not'],
  ["Automata that accept\nab accept\nba reject", "may be a title or a test"],
  ["A title", "q.tst has no tests"],
])("%j is refused", (text, message) => {
  expect(() => readTests(text, "q.tst")).toThrow(message);
});
