Strings that end in abb
abb    accept
babb   accept
aabb   accept
abbabb accept
ε      reject
ab     reject
abba   reject
abbb   reject
