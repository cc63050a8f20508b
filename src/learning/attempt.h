#pragma once

#include "core/fields.h"
#include "core/ticks.h"
#include "learning/slips.h"
#include "learning/topic_id.h"

#include <string>

namespace numberyard {

// One answer, as every game records it.
struct Attempt {
    TopicId topic = TopicId::BondsOfTen;
    // What was asked, in the game's own short notation.
    std::string item;
    // Empty when time ran out.
    std::string given;
    bool right = false;
    bool helped = false;
    Millis time = 0;
    // A SlipKind's name, if the game knows which it was. It is text, since a later release may know more.
    std::string slip = {};
    // The fact that it is another form of, or the kind of question that it is one of.
    std::string kind = {};
    // The school's Difficulty for it at the time, if there was one. With that, a pupil's ratings follow from
    // their own answers alone, and so are the same on every device.
    std::vector<double> difficulty = {};
    // The Question's, so that a teacher can be shown it as it was asked.
    int seed = 0;

    [[nodiscard]] const std::string& ratedAs() const { return kind.empty() ? item : kind; }

    bool operator==(const Attempt&) const = default;

    static void fields(auto& self, auto&& field) {
        field("skill", self.topic);
        field("item", self.item);
        field("given", self.given);
        field("right", self.right);
        field("helped", self.helped);
        field("millis", self.time);
        unlessEmpty(field, "slip", self.slip);
        unlessEmpty(field, "kind", self.kind);
        unlessEmpty(field, "difficulty", self.difficulty);
        if (!std::is_const_v<std::remove_reference_t<decltype(self)>> || self.seed != 0)
            field("seed", self.seed);
    }
};

// An attempt as the records give it back.
struct Recorded {
    Attempt attempt;
    // Since 1970, by a calendar that may have been wrong.
    int day = 0;
};

} // namespace numberyard
