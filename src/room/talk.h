#pragma once

#include "base/snapshot.h"
#include "learning/attempt.h"

// The bodies of the live lesson's words. docs/protocol.md lists them.
namespace numberyard::room {

enum class Stage : std::uint8_t { Home, SettingUp, Playing, Paused, Finished };

constexpr auto namesOf(Stage /*unused*/) {
    return std::to_array<std::string_view>({"home", "setting-up", "playing", "paused", "finished"});
}

// How things stand on a pupil's device. It goes out with each answer, without waiting for the disk.
struct Report {
    static constexpr auto say = "report";
    static constexpr std::size_t mostRecent = 8;

    // Empty while nobody is signed in.
    QString pupil = {};
    // A game's id, or a class game's.
    QString game = {};
    Stage stage = Stage::Home;
    // Since they signed in. The recent ones are oldest first.
    int answers = 0;
    int right = 0;
    std::vector<Attempt> recent = {};
    // Since the device was last touched.
    Millis quiet = 0;
    // The serial of the last lesson that was opened, and of the class game that is.
    QString lesson = {};
    QString match = {};
    QJsonObject play = {};

    bool operator==(const Report&) const = default;

    static void fields(auto& self, auto&& field) {
        field("pupil", self.pupil);
        field("game", self.game);
        field("stage", self.stage);
        field("answers", self.answers);
        field("right", self.right);
        field("recent", self.recent);
        field("quiet", self.quiet);
        field("lesson", self.lesson);
        field("match", self.match);
        field("play", self.play);
    }
};

// A teacher's device has arrived, and wants everyone's report.
struct Roll {
    static constexpr auto say = "roll";

    static void fields(auto& /*unused*/, auto&& /*unused*/) {}
};

// Eyes on me. It is repeated every second, and a device lets go by itself when it stops coming.
struct Hold {
    static constexpr auto say = "hold";
    static constexpr Millis lease = 8000;

    bool on = false;

    static void fields(auto& self, auto&& field) { field("on", self.on); }
};

struct SentLesson {
    static constexpr auto say = "lesson";

    QString serial;
    QString classId;
    QString code;

    static void fields(auto& self, auto&& field) {
        field("serial", self.serial);
        field("class", self.classId);
        field("code", self.code);
    }
};

// A class game is on, and is repeated as Hold is. With no game, the match is over.
struct Play {
    static constexpr auto say = "play";
    // Long, since a child may go on answering through a gap in the Wi-Fi.
    static constexpr Millis lease = 60000;

    QString match;
    QString classId = {};
    QString game = {};
    // Whom the part is for.
    QJsonObject part = {};

    static void fields(auto& self, auto&& field) {
        field("match", self.match);
        field("class", self.classId);
        field("game", self.game);
        field("part", self.part);
    }
};

template <typename Word>
QJsonObject bodyOf(const Word& word) {
    QJsonObject body = snapshot::save(word);
    body[QLatin1StringView("say")] = QLatin1StringView(Word::say);
    return body;
}

template <typename Word>
std::optional<Word> wordIn(const QJsonObject& body) {
    return body[QLatin1StringView("say")] == QLatin1StringView(Word::say) ? snapshot::load<Word>(body)
                                                                          : std::nullopt;
}

} // namespace numberyard::room
