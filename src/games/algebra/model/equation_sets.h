#pragma once

#include "gamekit/shared_list.h"

namespace numberyard::algebra {

// A teacher's own.
struct EquationSet {
    // "set-" and a random number, so that sets from two devices stay apart.
    std::string id;
    std::string name;
    // As they were typed.
    std::vector<std::string> equations;
    int revision = 0;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("name", self.name);
        field("equations", self.equations);
        field("revision", self.revision);
    }
};

struct EquationSets : SharedList<EquationSet> {
    static constexpr int formatVersion = 1;

    static void fields(auto& self, auto&& field) {
        field("sets", self.items);
        field("removed", self.removed);
    }
};

} // namespace numberyard::algebra
