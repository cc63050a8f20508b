#include "games/race/model/player.h"

#include "gamekit/pupil_cards.h"
#include "games/race/words/race_words.h"
#include "records/event.h"

#include <algorithm>

namespace numberyard::race {

Player Player::among(const QList<Pupil>& classmates, const QString& id) {
    const auto found =
        std::ranges::find_if(classmates, [&](const Pupil& each) { return each.ids.contains(id); });
    if (found == classmates.end())
        return {guestPupil, guestName(), pictureOf({})};
    return {found->id, found->shortName.isEmpty() ? found->given : found->shortName, pictureOf(*found),
            found->supports.calm, found->supports.noClocks || found->supports.oneSwitch};
}

} // namespace numberyard::race
