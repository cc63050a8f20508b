#include "games/soroban/rules/lessons.h"

#include <algorithm>

namespace numberyard::soroban {

std::span<const Lesson> lessons() {
    using enum Chapter;
    static const std::vector<Lesson> all{
        {"earth", Beads, true, {"set 1", "set 2", "set 4", "read 3", "read 1"}},
        {"heaven", Beads, true, {"set 5", "set 6", "read 7", "set 9", "read 5", "read 8"}},
        {"tens", Places, true, {"set 10", "set 30", "read 20", "set 24", "set 76", "read 51"}},
        {"hundreds", Places, true, {"set 100", "set 347", "read 205", "set 860", "set 5082", "read 1630"}},

        {"add-earth", Adding, true, {"0+1", "1+1", "2+1", "3+1"}},
        {"add-heaven", Adding, true, {"0+5", "5+1", "2+5", "1+7"}},
        {"add-five", Adding, true, {"3+4", "2+3", "4+3", "4+1", "3+2"}},
        {"add-choose", Adding, false, {"6+2", "4+4", "2+6", "1+4", "4+2"}},
        {"add-ten", Adding, false, {"7+4", "9+1", "8+3", "9+8", "4+7"}},
        {"add-both", Adding, false, {"6+7", "5+6", "7+7", "8+6", "5+9"}},
        {"add-digits", Adding, false, {"23+11", "34+21", "48+25", "156+237"}},
        {"add-ripple", Adding, false, {"99+1", "99+8", "195+5", "999+1"}},

        {"subtract-direct", Subtracting, true, {"3-1", "4-3", "7-5", "9-7"}},
        {"subtract-five", Subtracting, true, {"5-1", "6-3", "7-4", "5-2"}},
        {"subtract-ten", Subtracting, false, {"10-1", "11-2", "12-8", "10-7"}},
        {"subtract-both", Subtracting, false, {"14-6", "13-7", "12-6", "14-9"}},
        {"subtract-digits", Subtracting, false, {"47-21", "65-32", "82-47", "423-156"}},
        {"subtract-ripple", Subtracting, false, {"100-1", "103-8", "400-5", "1000-1"}},

        {"thumb", Fingers, true, {"0+2", "2+2", "4-3", "1+5", "8-5", "4+1"}},
        {"pinch", Fingers, true, {"0+6", "0+9", "1+7", "2+6", "9-7"}},

        {"column-three", Columns, false, {"column 2+5+1", "column 4+3+6", "column 8+7+9", "column 12+25+31"}},
        {"column-long", Columns, false, {"column 21+13+40+15", "column 26+48+17+30+55"}},
        {"column-mixed", Columns, false, {"column 9-4+7", "column 35+24-18", "column 62-27+40-53"}},
        {"column-negative", Columns, false, {"column 3+2-8", "column 4-7+9", "column 25+10-62"}},

        {"times-table", Multiplying, false, {"7×6", "3×8", "9×4", "2×4"}},
        {"times-one", Multiplying, false, {"37×6", "43×5", "68×7"}},
        {"times-zero", Multiplying, false, {"23×3", "204×7", "518×4"}},
        {"times-two", Multiplying, false, {"6×43", "24×13", "37×432"}},
        {"times-decimal", Multiplying, false, {"3.7×6", "0.4×0.8", "2.5×1.3"}},

        {"divide-table", Dividing, false, {"8÷2", "42÷6", "35÷7", "9÷3"}},
        {"divide-one", Dividing, false, {"84÷4", "222÷6", "618÷3"}},
        {"divide-remainder", Dividing, false, {"17÷5", "59÷4", "130÷7"}},
        {"divide-two", Dividing, false, {"96÷32", "248÷62", "736÷23"}},
        {"divide-revise", Dividing, false, {"84÷28", "85÷17", "962÷37"}},
        {"divide-decimal", Dividing, false, {"8.4÷4", "7.2÷0.6", "4.5÷1.2"}},
        {"divide-round", Dividing, false, {"0.2÷3", "0.1÷7", "0.5÷1.2"}},
    };
    return all;
}

const Lesson* lessonCalled(std::string_view id) {
    const auto found = std::ranges::find(lessons(), id, &Lesson::id);
    return found == lessons().end() ? nullptr : &*found;
}

} // namespace numberyard::soroban
