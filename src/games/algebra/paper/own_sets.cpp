#include "games/algebra/paper/own_sets.h"

#include "games/algebra/words/equation_reader.h"
#include "records/kept.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

// These read what the model's EquationSets writes, which paper may not include. worksheet_choices_test keeps
// the two alike.
struct StoredSet {
    std::string id;
    std::string name;
    std::vector<std::string> equations;
    int revision = 0;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("name", self.name);
        field("equations", self.equations);
        field("revision", self.revision);
    }
};

struct StoredSets {
    static constexpr int formatVersion = 1;

    std::vector<StoredSet> items;
    std::vector<std::string> removed;

    void absorb(const StoredSets& other) {
        const auto rankOf = [](const StoredSet& set) {
            return std::pair(set.revision, QJsonDocument(snapshot::save(set)).toJson().toStdString());
        };
        for (const StoredSet& set : other.items) {
            if (const auto mine = std::ranges::find(items, set.id, &StoredSet::id); mine == items.end())
                items.push_back(set);
            else if (rankOf(set) > rankOf(*mine))
                *mine = set;
        }
        removed.insert(removed.end(), other.removed.begin(), other.removed.end());
        std::erase_if(items,
                      [this](const StoredSet& set) { return std::ranges::count(removed, set.id) > 0; });
    }

    static void fields(auto& self, auto&& field) {
        field("sets", self.items);
        field("removed", self.removed);
    }
};

} // namespace

std::vector<OwnSet> ownSetsIn(SubjectRecords& school) {
    const Kept<StoredSets> stored(school, {Shelf::Progress, u"algebra/sets"_s});
    std::vector<OwnSet> sets;
    for (const StoredSet& each : stored->items) {
        OwnSet set{QString::fromStdString(each.id), QString::fromStdString(each.name)};
        for (const std::string& equation : each.equations) {
            const auto read = readEquation(QString::fromStdString(equation));
            if (const auto* problem = std::get_if<Problem>(&read))
                set.problems.push_back(*problem);
        }
        if (!set.problems.empty())
            sets.push_back(std::move(set));
    }
    return sets;
}

} // namespace numberyard::algebra
