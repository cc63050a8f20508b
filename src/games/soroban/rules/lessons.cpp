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
    };
    return all;
}

const Lesson* lessonCalled(std::string_view id) {
    const auto found = std::ranges::find(lessons(), id, &Lesson::id);
    return found == lessons().end() ? nullptr : &*found;
}

} // namespace numberyard::soroban
