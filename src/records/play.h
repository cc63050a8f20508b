#pragma once

#include "learning/mastery.h"
#include "records/bookkeeper.h"
#include "records/register_facts.h"
#include "records/shelves.h"

// What the events of play are folded into.
namespace numberyard {

// Whose play is wanted.
struct Selection {
    // All of one pupil's ids, or one class's, oldest first.
    QStringList ids;
    Reassignments reassignments = {};

    // Whether an event that was recorded under `subject` in `round` is theirs.
    [[nodiscard]] bool owns(const QString& subject, const QString& round) const;
    // Their ids, and those under which rounds that are now theirs were recorded.
    [[nodiscard]] QStringList subjects() const;
};

// A document of progress that no later one has taken in. Devices that worked apart leave one each.
struct Head {
    QString id;
    Document document = {};

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("version", self.document.version);
        field("body", self.document.body);
    }
};

// All that the games and the home screen need of one subject's play.
struct PlaySummary {
    // About ten rounds of any game.
    static constexpr std::size_t answersRemembered = 200;

    Mastery mastery;
    // Oldest first.
    std::vector<Attempt> recent;
    int answers = 0;
    // By topic, oldest first.
    std::map<QString, QList<Head>> progress;
    // An answer named a topic that this version does not have.
    bool incomplete = false;
    Bookkeeper books;

    void apply(const QString& type, const QJsonObject& body, Time date);
    [[nodiscard]] Ledger ledger() const { return books.ledger(mastery); }

    static void fields(auto& self, auto&& field) {
        field("mastery", self.mastery);
        field("recent", self.recent);
        field("answers", self.answers);
        field("progress", self.progress);
        field("incomplete", self.incomplete);
        field("books", self.books);
    }
};

struct RoundSummary {
    QString id;
    QString game = {};
    QJsonObject settings = {};
    Time began = 0;
    int answers = 0;
    int right = 0;
};

// Every answer of one subject's, for reports.
struct History {
    // When an answer was given, and its place in `rounds`.
    struct Occasion {
        Time date = 0;
        qsizetype round = 0;
    };

    // All three oldest first; the first two side by side.
    std::vector<Recorded> answers;
    std::vector<Occasion> occasions;
    QList<RoundSummary> rounds;
    // As it stands today.
    Mastery mastery;
    Ledger ledger;
    bool incomplete = false;

    void apply(const QString& type, const QJsonObject& body, Time date);
    // After the last event. It fills in the ledger, and brings the mastery up to today.
    void close(int today);
    // Those with any answers, newest first.
    [[nodiscard]] QList<RoundSummary> recentRounds(qsizetype most) const;

private:
    QHash<QString, qsizetype> m_places;
    Bookkeeper m_books;
};

// `utcOffset` is the device's, in minutes.
Draft roundOf(const QString& subject, const QString& round, const QString& game, const QJsonObject& settings,
              std::optional<int> utcOffset = {});
Draft answerOf(const QString& subject, const QString& round, const Attempt& attempt);
// `over` names the heads that it has taken in.
Draft progressOf(const QString& subject, const QString& topic, const Head& head, const QStringList& over);

} // namespace numberyard
