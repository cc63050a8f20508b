#include "games/algebra/model/route_model.h"

#include "games/algebra/words/chapter_words.h"
#include "games/algebra/words/play_words.h"
#include "games/algebra/words/route_words.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace numberyard::algebra {
namespace {

struct RouteKeys {
    Q_DECLARE_TR_FUNCTIONS(RouteKeys)
};

QList<RouteKey> keysFor(const Round& round) {
    const Course& course = round.state().course;
    using enum Action::Kind;
    const bool drafted = !round.state().draft.empty();
    const RouteKey undo{u"undo"_s, RouteKeys::tr("Undo"), u"undo"_s, {Undo}, round.canUndo()};
    const RouteKey erase{u"delete"_s, RouteKeys::tr("Delete"), u"erase"_s, {Erase}, drafted};
    QList<RouteKey> keys{{u"hint"_s, RouteKeys::tr("Help"), u"bulb"_s, {Help}}};
    const auto answer = [&keys](int id, const QString& text) {
        keys << RouteKey{u"answer-%1"_s.arg(id), text, {}, {.kind = Pick, .id = id}};
    };
    switch (course.stage) {
    case Course::Stage::Turning: return {{u"turnKey"_s, keyText(course), {}, {Check}}};
    case Course::Stage::Forming:
        return keys << erase << RouteKey{u"check"_s, RouteKeys::tr("Check"), u"check"_s, {Check}};
    case Course::Stage::Spotting:
        for (int line = 0; line < std::ssize(course.task.botched); ++line)
            answer(line, RouteKeys::tr("Line %1").arg(line + 1));
        return keys;
    case Course::Stage::Concluding:
        for (const Ending ending : {Ending::NoNumber, Ending::OnlyZero, Ending::EveryNumber})
            answer(static_cast<int>(ending), endingName(ending));
        return keys;
    case Course::Stage::Moving:
    case Course::Stage::Signing: break;
    }
    const bool moving = course.stage == Course::Stage::Moving;
    const std::optional<Operation> rewriting = round.operationOf({Rewrite});
    const bool expands = rewriting && rewriting->verb == Operation::Verb::Expand;
    keys << undo
         << RouteKey{u"rewrite"_s,
                     rewritingName(rewriting),
                     expands ? u"brackets"_s : u"merge"_s,
                     {Rewrite},
                     moving && rewriting};
    if (course.task.given.size() > 1)
        keys << RouteKey{
            u"other"_s, RouteKeys::tr("Other"), u"swap"_s, {.kind = Pick, .id = 1 - course.chosen.value}};
    return keys << erase << RouteKey{u"check"_s, RouteKeys::tr("Do it"), u"check"_s, {Check}, moving};
}

} // namespace

RouteModel::RouteModel(const Round& round) : m_round(round) {
    for (const BenchModel* bench : {&m_first, &m_second})
        connect(bench, &BenchModel::acted, this, &RouteModel::acted);
}

QString RouteModel::prompt() const {
    return lettered(promptOf(course().task), letterOf(m_round));
}

void RouteModel::press(const QString& name) {
    if (const auto key = std::ranges::find(m_keys, name, &RouteKey::name); key != m_keys.end())
        emit acted(key->action);
}

void RouteModel::refresh() {
    m_keys = m_round.isChoosing() ? keysFor(m_round) : QList<RouteKey>();
    std::array<StableList::Entries, 2> entries;
    for (int place = 0; RouteKey & key : m_keys) {
        key.cued = m_round.isGuided() && key.action == m_round.cue();
        entries.at(key.glyph.isEmpty() ? 1 : 0)[place++] = QVariant::fromValue(key);
    }
    m_tools.assign(entries[0]);
    m_answers.assign(entries[1]);
    m_first.refresh();
    m_second.refresh();
    emit changed();
}

} // namespace numberyard::algebra
