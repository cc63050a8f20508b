#include "games/race/model/check_record.h"

#include "games/race/words/race_words.h"

namespace numberyard::race {

void CheckRecord::absorb(const CheckRecord& earlier) {
    std::vector<Sitting> all = earlier.sittings;
    std::erase_if(all, [this](const Sitting& each) {
        return std::ranges::count(sittings, each.token, &Sitting::token) > 0;
    });
    sittings.insert(sittings.begin(), all.begin(), all.end());
    std::ranges::stable_sort(sittings, {}, &Sitting::day);
}

QList<Card> CheckRecord::cards(std::size_t most) const {
    QList<Card> cards;
    for (const Sitting& sitting : std::span(sittings).last(std::min(most, sittings.size())))
        cards << Card{.text = QString::number(sitting.score),
                      .on = !sitting.untimed,
                      .detail = sittingText(sitting.day, sitting.untimed),
                      .share = static_cast<double>(sitting.score) / TablesCheck::questions};
    return cards;
}

Kept<CheckRecord> checkRecordOf(SubjectRecords& pupil) {
    return {pupil, {Shelf::Progress, QStringLiteral("race/tables-checks")}};
}

} // namespace numberyard::race
