#pragma once

#include "devices/room.h"
#include "room/live_model.h"
#include "window/app_fixture.h"

#include <ranges>

// The other side of a room, with no windows, for a test of one real app.
namespace numberyard::test {

// Runs the network and the app's own work until it holds. The app's time stands still.
void until(AppFixture& app, const std::function<bool()>& condition, const char* what);

#define NUMBERYARD_AWAIT(app, condition)                                                                     \
    numberyard::test::until(app, [&]() -> bool { return condition; }, #condition)

// A pupil's device that keeps no records. It knocks, and says what it is told to.
class PretendTablet : public Rogue {
public:
    PretendTablet(const sync::Address& board, const QString& name);

    // Once it has been admitted.
    void enter();
    void answer(const Attempt& attempt);
    void tell() const { send(sync::Live{room::bodyOf(report)}); }

    // The latest of its kind that has come.
    template <typename Word>
    [[nodiscard]] std::optional<Word> last() const {
        for (const sync::Message& message : std::views::reverse(heard)) {
            const auto* word = std::get_if<sync::Live>(&message);
            if (auto found = word ? room::wordIn<Word>(word->body) : std::nullopt)
                return found;
        }
        return {};
    }

    room::Report report;
};

using PretendTablets = std::vector<std::unique_ptr<PretendTablet>>;

// They are waiting at the app's room, which is admitting.
PretendTablets knockAt(AppFixture& app, int count);
// Each is signed in as a pupil of the class in hand, in the order of the tiles.
void signInAll(AppFixture& app, const PretendTablets& tablets);

// A board with its live view open on the class Oak.
class PretendBoard : public Board {
public:
    explicit PretendBoard(const QList<Pupil>& pupils = {listed("Ada", "Ash"), listed("Bo", "Birch")});

    Classroom classroom{records};
    ManualTicker ticker;
    RecordingAudio audio;
    std::vector<GameDescriptor> games;
    GameContext context;
    room::Director director{hub, classroom, ticker};
    room::LiveModel live{director, classroom, games, context, true};
};

} // namespace numberyard::test
