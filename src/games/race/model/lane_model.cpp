#include "games/race/model/lane_model.h"

#include "base/snapshot.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/words/race_words.h"

namespace numberyard::race {
namespace {

constexpr int plainKeys = 12;
constexpr int keysWithSigns = 15;
// A correction first shows the pupil's own answer, for this share of its time.
constexpr double triedShare = 0.55;

// They are of one family, such as 3 x 4 = 12 and 12 / 4 = 3.
bool givesAway(const Question& solved, const Question& asked) {
    return std::ranges::is_permutation(solved.numbers(), asked.numbers());
}

bool needsRoom(const Question& item) {
    const Parts& parts = item.parts();
    return parts.shown || parts.prompt != Prompt::None || parts.text.find_first_of(";/") != std::string::npos;
}

} // namespace

const Lane& LaneModel::lane() const {
    static const Lane idle;
    return m_round && m_index < m_round->lanes() ? m_round->race.lane(m_index) : idle;
}

LaneModel::Phase LaneModel::phase() const {
    const auto& answers = lane().tally.answers;
    const bool placing = lane().manner == Manner::Placing;
    switch (lane().phase) {
    case LanePhase::Waiting: return Phase::Waiting;
    case LanePhase::Asking: return Phase::Asking;
    case LanePhase::Praising: return placing ? Phase::Taken : Phase::Right;
    case LanePhase::Correcting: return answers.back().right() ? Phase::Explained : Phase::Missed;
    case LanePhase::Finished: break;
    }
    const bool endedOnAnswer =
        !answers.empty() && answers.back().right() && answers.back().fact == lane().question;
    return endedOnAnswer && !placing ? Phase::Right : Phase::Waiting;
}

QString LaneModel::given() const {
    if (judged())
        return QString::fromStdString(lane().tally.answers.back().given);
    const std::optional<int> tile = m_typedTile.pending();
    return tile ? QString::number(*tile) : QString::fromStdString(m_typed);
}

QString LaneModel::display() const {
    const Display display =
        m_round && m_onePad && fitsAFrame(fact()) ? m_round->settings.display : Display::Numeral;
    const int questionNumber = lane().tally.count() - (judged() ? 1 : 0);
    constexpr std::array mix{Display::Numeral, Display::TenFrame, Display::Beads};
    return snapshot::textOf(display == Display::Mix ? mix.at(questionNumber % mix.size()) : display);
}

LaneModel::Input LaneModel::input() const {
    if (fact().input() > AnswerInput::Keypad)
        return static_cast<Input>(fact().input());
    return tiles() > 0 ? Input::Tiles : Input::Keypad;
}

const Topic& LaneModel::topic() const {
    return topicOf(m_round && fact().item().empty() ? m_round->state().course.trip.topic : fact().topic());
}

int LaneModel::tiles() const {
    return m_onePad ? m_tiles : topic().tiles;
}

bool LaneModel::hasSigns() const {
    return m_onePad ? m_signs : topic().signs;
}

bool LaneModel::isSettled() const {
    return phase() == Phase::Explained ||
           (phase() == Phase::Missed && (lane().phaseTime >= triedShare * Lane::correctionTime || mayGoOn()));
}

void LaneModel::give(const QString& answer) {
    emit active();
    emit acted(Give{m_index, answer.toStdString()});
}

void LaneModel::goOn() {
    emit active();
    emit acted(GoOn{m_index});
    emit timeChanged();
}

bool LaneModel::takesTyping() const {
    return phase() == Phase::Asking &&
           (!m_building || !m_round || m_round->state().course.trip.kind != Trip::Kind::Learn);
}

void LaneModel::typeDigit(int digit) {
    emit active();
    if (!takesTyping())
        return;
    if (input() == Input::Keypad)
        m_typed = withKey(m_typed, static_cast<char>('0' + digit));
    else if (input() == Input::Tiles)
        giveTile(m_typedTile.type(digit, rightTile(), tiles()));
    emit changed();
}

bool LaneModel::typeText(const QString& text) {
    if (!takesTyping() || text.size() != 1)
        return false;
    if (input() == Input::Choice && !text.front().isDigit() && question().choices().contains(text)) {
        give(text);
        return true;
    }
    const qsizetype key = QStringView(u"-−.,/ ").indexOf(text.front());
    const std::string typed = key < 0 ? m_typed : withKey(m_typed, "--../ "[key]);
    // A space presses the chosen key, unless it can begin a mixed number.
    if (input() != Input::Keypad || typed == m_typed || (text == u" " && !hasSigns()))
        return false;
    m_typed = typed;
    emit active();
    emit changed();
    return true;
}

bool LaneModel::confirmTyping() {
    if (const std::optional<int> tile = m_typedTile.confirm()) {
        giveTile(tile);
        return true;
    }
    const QString typed = QString::fromStdString(m_typed).trimmed();
    if (numberIn(typed.toStdString()))
        give(typed);
    return !typed.isEmpty();
}

bool LaneModel::eraseTyping() {
    const bool erased = m_typedTile.erase() || !m_typed.empty();
    m_typed.resize(m_typed.size() - (m_typed.empty() ? 0 : 1));
    emit changed();
    return erased;
}

void LaneModel::giveTile(std::optional<int> tile) {
    if (tile)
        emit acted(Give{m_index, *tile});
}

void LaneModel::beginRound(const QList<Pupil>& classmates) {
    m_onePad = true;
    if (m_round && m_index < m_round->lanes()) {
        const std::vector<Question> items = m_round->items(m_index);
        const bool placing = lane().manner == Manner::Placing;
        m_onePad = m_round->state().course.trip.kind == Trip::Kind::Free;
        m_tiles = placing ? 0 : tilesFor(items);
        m_signs = placing || std::ranges::any_of(
                                 items, [](const Question& item) { return topicOf(item.topic()).signs; });
        m_mostKeys = m_signs ? keysWithSigns : plainKeys;
        m_mostKeys = m_tiles > 0 ? m_tiles : m_mostKeys;
        m_lined = placing || std::ranges::count(items, AnswerInput::Line, &Question::input) > 0;
        m_pictured = placing || std::ranges::any_of(items, needsRoom);
    }
    m_player = Player::among(classmates, QString::fromStdString(lane().pupil));
    m_typedTile = {};
    m_typed.clear();
    emit roundChanged();
    emit asked();
    emit changed();
    emit timeChanged();
}

void LaneModel::step() {
    if (input() == Input::Tiles)
        giveTile(m_typedTile.step(rightTile()));
    emit timeChanged();
}

void LaneModel::notice(const Event& event) {
    const bool turnPassed =
        event.kind == Event::Kind::Asked && event.who != m_index && phase() == Phase::Waiting;
    if (event.kind == Event::Kind::Finished || turnPassed)
        emit changed();
    if (event.who != m_index)
        return;
    if (event.kind == Event::Kind::Mastered || event.kind == Event::Kind::NeedsHelp) {
        m_noted = lane().tally.answers.back().fact;
        emit noted(noteText(event.kind, m_noted), event.kind == Event::Kind::Mastered);
    }
    if (event.kind == Event::Kind::Asked && givesAway(m_noted, fact()))
        emit noteWithdrawn();
    if (event.kind != Event::Kind::Asked && event.kind != Event::Kind::Answered)
        return;
    m_typedTile.clear();
    m_typed.clear();
    if (event.kind == Event::Kind::Asked)
        emit asked();
    emit timeChanged();
    emit changed();
    if (event.kind == Event::Kind::Asked)
        return;
    if (phase() == Phase::Missed)
        emit missed();
    else
        emit answeredRight();
}

} // namespace numberyard::race
