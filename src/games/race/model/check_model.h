#pragma once

#include "gamekit/settings_model.h"
#include "games/race/model/check_record.h"

namespace numberyard::race {

enum class CheckColours : std::uint8_t { Plain, YellowOnBlack, BlackOnBlue, BlackOnPeach, BlueOnCream };

constexpr auto namesOf(CheckColours /*unused*/) {
    return std::to_array<std::string_view>(
        {"plain", "yellow-on-black", "black-on-blue", "black-on-peach", "blue-on-cream"});
}

// The access arrangements of the real check.
struct Arrangements {
    static constexpr int formatVersion = 1;

    CheckColours colours = CheckColours::Plain;
    bool largeType = false;
    bool nextKey = false;
    bool pad = true;
    bool aloud = false;
    bool warning = false;
    // An adult types what the pupil says, and needs the Next key to keep up.
    bool adult = false;

    bool operator==(const Arrangements&) const = default;

    static void fields(auto& self, auto&& field) {
        field("colours", self.colours);
        field("largeType", self.largeType);
        field("nextKey", self.nextKey);
        field("pad", self.pad);
        field("aloud", self.aloud);
        field("warning", self.warning);
        field("adult", self.adult);
    }
};

// The tables check, from its first screen to its score.
class CheckModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(numberyard::SettingsModel* arrangements READ arrangements CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(bool practice READ isPractice NOTIFY changed)
    // From 1, within the practice or the paper.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    // In the notation.
    Q_PROPERTY(QString sum READ sum NOTIFY changed)
    Q_PROPERTY(QString typed READ typed NOTIFY changed)
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    // For the question. 0 when there is no clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY changed)
    Q_PROPERTY(int score READ score NOTIFY changed)
    Q_PROPERTY(QStringList missed READ missed NOTIFY changed)
    Q_PROPERTY(QList<numberyard::Card> history READ history NOTIFY recorded)

public:
    // TablesCheck::Phase, for QML.
    enum class Phase : quint8 { Ready, Asking, Pausing, Done };
    Q_ENUM(Phase)
    static_assert(static_cast<int>(Phase::Done) == static_cast<int>(TablesCheck::Phase::Done));

    CheckModel(SubjectRecords& records, DocumentKey key)
        : m_records(records), m_arrangements(records, std::move(key)) {}

    SettingsModel* arrangements() { return &m_arrangements; }
    [[nodiscard]] const TablesCheck& check() const { return m_check; }
    [[nodiscard]] Phase phase() const { return static_cast<Phase>(m_check.phase); }
    [[nodiscard]] bool isPractice() const { return m_check.isPractice(); }
    [[nodiscard]] int number() const;
    [[nodiscard]] int count() const {
        return isPractice() ? TablesCheck::practiceQuestions : TablesCheck::questions;
    }
    [[nodiscard]] QString sum() const;
    [[nodiscard]] QString typed() const { return QString::fromStdString(m_check.typed); }
    [[nodiscard]] bool isWaiting() const { return m_check.waitsForKey(); }
    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] int score() const { return m_check.score(); }
    [[nodiscard]] QStringList missed() const;
    [[nodiscard]] QList<Card> history() const;

    void begin(Random random, bool untimed);
    void show(TablesCheck check);
    void step();
    Q_INVOKABLE void typeDigit(int digit);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void enter();
    void keepScore(int today);

signals:
    void changed();
    void recorded();
    // For the race.
    void active();
    void answered(const numberyard::Attempt& attempt);
    void warned();

private:
    void take(const std::optional<Attempt>& closed);

    SubjectRecords& m_records;
    KeptSettings<Arrangements> m_arrangements;
    TablesCheck m_check;
};

} // namespace numberyard::race
