#!/bin/sh
# enlarge.sh FACTOR FOLDER: fills a new folder with the sample maps, each with that many times the units that it makes.
# The zone gets as much more ground, and the other maps' units crowd into the ground that there is.
set -eu
factor=$1
from=${top_srcdir:?}/maps
mkdir "$2" "$2/foundry" "$2/qingshi" "$2/salt_road"
cd "$from"

for file in outpost.xml foundry/*.xml salt_road/*.xml; do
    sed -e "/<create_unit/s/count=\"\\([^\"]*\\)\"/count=\"(\\1) * $factor\"/" \
        -e "/count=/!s/<create_unit /&count=\"$factor\" /" "$file" >"$2/$file"
done
cp millford.xml millford_monsters.csv "$2"
awk -F , -v OFS=, -v factor="$factor" 'NR > 1 { $3 *= factor } 1' millford_waves.csv >"$2/millford_waves.csv"
for file in qingshi/*.xml; do
    sed -e "s/width=\"1700\"/width=\"$((100 + 1600 * factor))\"/; s/width=\"1600\"/width=\"$((1600 * factor))\"/" \
        -e "/name=\"列数\"/s/value=\"/&$factor * /; /name=\"侠客人数\"/s/value=\"/&$factor * /" "$file" >"$2/$file"
done

for file in outpost.xml millford_waves.csv foundry/bellfounder.xml salt_road/cast.xml qingshi/qingshi.xml qingshi/travellers.xml; do
    if cmp -s "$file" "$2/$file"; then
        echo "enlarge.sh: nothing in $file was made larger" >&2
        exit 1
    fi
done
