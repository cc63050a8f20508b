#include "teacher/planning/editor_model.h"

#include "gamekit/lessons.h"
#include "gamekit/pupil_cards.h"
#include "room/live_model.h"
#include "school/words/figure_words.h"
#include "teacher/planning/plan_words.h"
#include "teacher/widgets/calendar.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

constexpr QLatin1StringView settingPrefix("setting-");
constexpr QLatin1StringView weekPrefix("week-");

Row formRow(const QString& key, const QString& name, const QString& value, const QString& picture = {}) {
    return {
        key,
        {{.text = name, .tone = Tone::Quiet}, {.text = value, .picture = picture}, {Words::tr("Change")}}};
}

// In order. A week stands for its school days that are not past.
QList<int> daysNamedBy(const QStringList& keys, int today) {
    std::set<int> days;
    for (const QString& key : keys) {
        if (!key.startsWith(weekPrefix)) {
            days.insert(key.toInt());
            continue;
        }
        const int first = key.mid(weekPrefix.size()).toInt();
        for (int day = first; day < first + 7; ++day) {
            if (isWorkingDay(day) && (day >= today || first + 7 <= today))
                days.insert(day);
        }
    }
    return days.empty() ? QList{today} : QList<int>(days.begin(), days.end());
}

// By how many pupils have spent a few minutes there in the last two weeks.
std::optional<TopicId> busiestStation(std::span<const Observed> pupils, int today) {
    constexpr int days = 14;
    constexpr double fewestMinutes = 2;
    std::map<TopicId, int> players;
    for (const Observed& pupil : pupils) {
        std::map<TopicId, Totals> played;
        for (const Ledger::Entry& entry : pupil.ledger.entriesOf({today - days, today}))
            played[entry.topic] += entry.totals;
        for (const auto& [topic, totals] : played) {
            if (strandOf(topic) != Strand::Branches && totals.minutes() >= fewestMinutes)
                ++players[topic];
        }
    }
    const auto most = std::ranges::max_element(players, {}, [](const auto& each) { return each.second; });
    return most == players.end() ? std::nullopt : std::optional(most->first);
}

} // namespace

EditorModel::EditorModel(const TeacherContext& context, const ClassWatch& watch, room::RoomModel& room)
    : PageModel(context), m_watch(watch), m_room(room) {
    takeGame(context.games.front().id);
}

bool EditorModel::isAssignable() const {
    return !context().classId().isEmpty() &&
           gameCalled(m_lesson.game, context().games)->recordsAnswers(m_lesson.choices);
}

QString EditorModel::code() const {
    return codeOf(lesson(), context().games);
}

QString EditorModel::obstacle() const {
    const SchoolClass schoolClass = context().classroom.current();
    bool seen = schoolClass.sees(m_lesson.game);
    for (const QStringList& values : m_lesson.choices) {
        for (const QString& value : values)
            seen = seen && schoolClass.sees(m_lesson.game + u'/' + value);
    }
    if (!seen)
        return Words::tr("This is hidden from the class. Tick it under Games.");
    const auto isInGroup = [this](const Pupil& each) { return each.groups.contains(m_draft.group); };
    if (!m_draft.group.isEmpty() && std::ranges::none_of(context().pupils(), isInGroup))
        return Words::tr("Nobody is in this group yet. Tick them under Pupils.");
    return gameCalled(m_lesson.game, context().games)
        ->lessonObstacle(*context().shared, schoolClass, m_lesson.choices);
}

bool EditorModel::isSet() const {
    const std::optional<Lesson> set = lessonNamed(context().classroom.lesson(), context());
    return set && codeOf(*set, context().games) == code();
}

void EditorModel::begin(const QList<int>& days) {
    m_originals.clear();
    m_pupils.clear();
    m_draft = {.id = {}, .days = days};
    start(context().classroom.lesson());
}

void EditorModel::edit(const QList<Assignment>& originals) {
    m_originals = originals;
    m_draft = originals.first();
    m_pupils.clear();
    for (const Assignment& each : originals)
        m_pupils << each.pupil;
    m_pupils.removeAll(QString());
    start(m_draft.lesson);
}

void EditorModel::start(const QString& code) {
    if (context().navigation.isCovering())
        return;
    if (const std::optional<Lesson> known = lessonNamed(code, context())) {
        takeGame(known->game);
        m_lesson.choices.insert(known->choices);
        m_unchosen.clear();
    } else if (const std::optional<TopicId> topic = busiestStation(m_watch.observed(), context().today())) {
        const QString game = QString::fromUtf8(topicOf(*topic).game);
        takeGame(game);
        m_lesson.choices.insert(gameCalled(game, context().games)->lessonFor(*topic));
    } else {
        takeGame(context().games.front().id);
    }
    m_open = true;
    emit openChanged();
}

// An assignment that keeps its id keeps the work that has been done for it, which another lesson must not.
void EditorModel::save() {
    if (!m_open || !isAssignable())
        return;
    School& school = context().school();
    const QString classId = context().classId();
    Assignment assignment = m_draft;
    assignment.lesson = code();
    school.together(Words::tr("Assign %1").arg(lessonCell(assignment.lesson, context()).text), [&] {
        QList<Assignment> former = m_originals;
        for (const QString& pupil : m_pupils.isEmpty() ? QStringList{QString()} : m_pupils) {
            const auto same = std::ranges::find_if(former, [&](const Assignment& each) {
                return each.pupil == pupil &&
                       lessonNamed(each.lesson, context()) == lessonNamed(assignment.lesson, context());
            });
            assignment.id = same == former.end() ? QString() : former.takeAt(same - former.begin()).id;
            assignment.pupil = pupil;
            school.setAssignment(classId, assignment);
        }
        for (const Assignment& each : std::as_const(former))
            school.removeAssignment(classId, each.id);
    });
    back();
}

void EditorModel::toggle() {
    if (!m_open)
        return;
    const QString wanted = isSet() ? QString() : code();
    const QString classId = context().classId();
    context().classroom.choose(classId);
    // With no class, the lesson belongs to this device, for today.
    context().classroom.setTypedLesson(classId.isEmpty() ? wanted : QString());
    if (!classId.isEmpty())
        context().school().setLesson(classId, wanted);
    refresh();
}

void EditorModel::send() {
    if (!isSet())
        toggle();
    m_room.showLive();
    if (room::LiveModel* live = m_room.live())
        live->sendLesson({});
}

bool EditorModel::back() {
    if (!std::exchange(m_open, false))
        return false;
    emit openChanged();
    return true;
}

void EditorModel::fill() {
    const GameDescriptor& game = *gameCalled(m_lesson.game, context().games);
    Table form{.columns = {{u"name"_s, {}, Column::Kind::Label},
                           {u"value"_s},
                           {u"change"_s, {}, Column::Kind::Action}},
               .rows = {formRow(u"game"_s, Words::tr("Game"), game.name(), game.picture)}};
    const LessonChoices chosen = lesson().choices;
    for (const LessonSetting& setting : settingsOf(game.id, context())) {
        if (setting.applies(m_lesson.choices))
            form.rows << formRow(settingPrefix + setting.key, setting.name, choicesText(setting, chosen));
    }
    if (isAssignable()) {
        form.rows << Row::heading(Words::tr("In the plan"))
                  << formRow(u"for"_s, Words::tr("For"), audienceText(m_draft.group, m_pupils, context()))
                  << formRow(u"days"_s, Words::tr("Days"), daysText(m_draft.days))
                  << formRow(u"target"_s, Words::tr("Target"), amountText(m_draft.unit, m_draft.target));
        if (m_draft.days.size() > 1)
            form.rows << formRow(u"daily"_s, Words::tr("How often"),
                                 m_draft.daily ? Words::tr("On each of those days")
                                               : Words::tr("Once, on any of those days"));
    }
    table()->show(form);
}

void EditorModel::open(const QString& row, const QString& /*column*/) {
    if (row == "game"_L1) {
        chooseGame();
    } else if (row == "for"_L1) {
        chooseAudience();
    } else if (row == "days"_L1) {
        chooseDays();
    } else if (row == "target"_L1) {
        chooseTarget();
    } else if (row == "daily"_L1) {
        m_draft.daily = !m_draft.daily;
        refresh();
    } else {
        chooseSetting(row.mid(settingPrefix.size()));
    }
}

void EditorModel::takeGame(const QString& id) {
    dropPaperTarget();
    m_lesson = {id};
    for (const LessonSetting& setting : settingsOf(id, context())) {
        m_unchosen << setting.key;
        // Of a long list, the first that has a short code.
        const auto usual =
            std::ranges::find(setting.choices, setting.shortList.value(0, -1), &Choice::number);
        m_lesson.choices[setting.key] =
            QStringList{(setting.shortList.isEmpty() ? setting.choices.first() : *usual).value};
    }
}

void EditorModel::chooseGame() {
    QList<Card> cards;
    for (const GameDescriptor& game : context().games)
        cards << Card{game.id, game.name(), game.picture, game.id == m_lesson.game, game.tagline()};
    context().dialog.askOne(Words::tr("Game"), cards, [this](const QString& id) {
        if (id != m_lesson.game)
            takeGame(id);
        refresh();
    });
}

void EditorModel::chooseSetting(const QString& key) {
    const QList<LessonSetting> all = settingsOf(m_lesson.game, context());
    const auto setting = std::ranges::find(all, key, &LessonSetting::key);
    if (setting == all.end())
        return;
    const auto take = [this, key](const QStringList& values) {
        m_lesson.choices[key] = values;
        m_unchosen.remove(key);
        if (const auto target = gameCalled(m_lesson.game, context().games)->ownTarget(m_lesson.choices))
            std::tie(m_draft.unit, m_draft.target) = *target;
        else
            dropPaperTarget();
        refresh();
    };
    // The first tick takes the place of a default, which would otherwise stay ticked out of sight.
    const bool blank = setting->several && m_unchosen.contains(key);
    const QList<DialogModel::Section> sections =
        byLine(cardsOf(setting->choices, blank ? QStringList() : lesson().choices[key]));
    if (setting->several)
        context().dialog.askSeveral(setting->name, sections, take);
    else
        context().dialog.askOneOf(setting->name, sections, [take](const QString& value) { take({value}); });
}

void EditorModel::dropPaperTarget() {
    if (m_draft.unit != Assignment::Unit::Paper)
        return;
    m_draft.unit = Assignment{}.unit;
    m_draft.target = Assignment{}.target;
}

void EditorModel::chooseAudience() {
    QList<Card> cards{{{}, Words::tr("Whole class"), {}, m_draft.group.isEmpty() && m_pupils.isEmpty()}};
    for (const Group& group : context().classroom.current().groups)
        cards << Card{group.id, group.name, {}, group.id == m_draft.group};
    cards << Card{u"pupils"_s, Words::tr("Some pupils…"), {}, !m_pupils.isEmpty()};
    context().dialog.askOne(Words::tr("For"), cards, [this](const QString& key) {
        if (key == "pupils"_L1) {
            choosePupils();
            return;
        }
        m_draft.group = key;
        m_pupils.clear();
        refresh();
    });
}

void EditorModel::choosePupils() {
    QList<Card> cards = numberyard::cardsOf(context().pupils());
    for (Card& card : cards)
        card.on = m_pupils.contains(card.key);
    context().dialog.askSeveral(Words::tr("For"), {{{}, cards}}, [this](const QStringList& ids) {
        m_draft.group.clear();
        m_pupils = ids;
        refresh();
    });
}

void EditorModel::chooseDays() {
    constexpr int weeksOffered = 3;
    QList<DialogModel::Section> weeks;
    const int first = weekBeginningOf(m_draft.days.value(0, context().today()));
    for (int day = first;
         day < std::max(first + (7 * weeksOffered), m_draft.days.value(m_draft.days.size() - 1) + 1); ++day) {
        if (day == weekBeginningOf(day))
            weeks << DialogModel::Section{
                Words::tr("Week of %1").arg(dayText(day)),
                {{weekPrefix + QString::number(day), Words::tr("Every school day")}}};
        weeks.last().cards << Card{QString::number(day), daysText({day}), {}, m_draft.days.contains(day)};
    }
    context().dialog.askSeveral(Words::tr("Days"), weeks, [this](const QStringList& days) {
        m_draft.days = daysNamedBy(days, context().today());
        refresh();
    });
}

void EditorModel::chooseTarget() {
    using enum Assignment::Unit;
    QList<Card> cards;
    const GameDescriptor* game = gameCalled(m_lesson.game, context().games);
    const bool handedIn = game && game->ownTarget(m_lesson.choices) == Assignment::Target(Paper, 1);
    for (const auto& [unit, amounts] :
         {std::pair(Paper, handedIn ? QList{1} : QList<int>()),
          std::pair(RightAnswers, QList{1, 3, 5, 10, 20, 30, 50, 100}),
          std::pair(Answers, QList{5, 10, 25, 50}), std::pair(Minutes, QList{3, 5, 10, 15, 20, 30})}) {
        for (const int amount : amounts)
            cards << Card{u"%1/%2"_s.arg(static_cast<int>(unit)).arg(amount),
                          amountText(unit, amount),
                          {},
                          unit == m_draft.unit && amount == m_draft.target};
    }
    context().dialog.askOne(Words::tr("Target"), cards, [this](const QString& key) {
        m_draft.unit = static_cast<Assignment::Unit>(key.section(u'/', 0, 0).toInt());
        m_draft.target = key.section(u'/', 1).toInt();
        refresh();
    });
}

Lesson EditorModel::lesson() const {
    Lesson whole{m_lesson.game};
    for (const LessonSetting& setting : settingsOf(m_lesson.game, context())) {
        const QStringList chosen = m_lesson.choices[setting.key];
        const bool stands =
            !setting.made || std::ranges::count(setting.choices, chosen.value(0), &Choice::value) > 0;
        whole.choices[setting.key] = stands ? chosen : QStringList{setting.choices.first().value};
    }
    return whole;
}

} // namespace numberyard::teacher
