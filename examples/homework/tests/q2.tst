Strings with an even number of a
ε      accept
bb     accept
aba    accept
baab   accept
a      reject
abaa   reject
