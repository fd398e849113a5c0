# The paths at which $new departs from the input. It may add keys, and items that have an id.
def by_id: if length > 0 and all(.[]; type == "object" and has("id")) then INDEX(.id) else . end;

def differences($new; $path):
  if type != ($new | type) then $path
  elif type == "object" then
    to_entries[] | .key as $key | .value | differences($new[$key]; "\($path).\($key)")
  elif type == "array" then
    if length == ($new | length) then
      range(length) as $index | .[$index] | differences($new[$index]; "\($path)[\($index)]")
    elif (by_id | type) == "object" then by_id | differences($new | by_id; $path)
    else $path end
  elif . != $new then "\($path): \(tojson) became \($new | tojson)"
  else empty end;

limit(10; differences($new[0]; ""))
