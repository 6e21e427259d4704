-- NULL for a line that is not a JSON object.
select if(line[1] = '{', try(json_extract_string(line, $pointers)), null) as cells
from batch
