#include "simulation/school_year.h"

#include "base/tokens.h"
#include "records/journal.h"
#include "simulation/trolley.h"
#include "support/facts.h"

namespace numberyard::simulation {
namespace {

using Device = Trolley::Device;

// The second cohort arrives as the first moves up, and takes over its class's name. Every list numbers its
// pupils from 101. Some children share a given name, and two in different classes their whole name.
QList<Child> theChildren() {
    return {{"Ava", "Ashgrove", 0}, {"Luis", "de Marco", 0},   {"Sam", "Silva", 0, true},
            {"Noor", "Novak", 0},   {"Ava", "Birch", 1},       {"Inés", "de Vega", 1},
            {"Tess", "Quist", 1},   {"Sam", "Silva", 2, true}, {"Leo", "Marsh", 2},
            {"Hana", "Haddad", 2},  {"Kai", "Kowalski", 2}};
}

class Year {
public:
    Year(std::uint64_t seed, PutBack putBack)
        : m_random(seed), m_putBack(putBack), m_large(seed % 100 == 99),
          m_trolley(m_large ? 30 : m_random.between(3, 6), putBack == PutBack::OrderFromBusyness, m_random,
                    m_model) {
        m_model.children = theChildren();
    }

    Verdict live() {
        const int steps = m_large ? 400 : 100;
        for (int step = 0; step < steps; ++step) {
            m_trolley.passTime(3 * oneYear / steps);
            act();
        }
        m_trolley.passTime(oneDay);
        bool agreed = m_trolley.exchangeEverything();
        Device& device = m_trolley.any();
        for (int asked = 0; asked < 1000 && !device.tablet->school.matches().isEmpty(); ++asked)
            answerAQuestion(device);
        agreed = m_trolley.exchangeEverything() && agreed;

        Verdict verdict = compare(*m_trolley.any().tablet, m_model);
        verdict.faults += m_faults;
        const QStringList shown = everythingShown(*device.tablet);
        if (!agreed || std::ranges::any_of(m_trolley.devices(), [&](const Device& each) {
                return everythingShown(*each.tablet) != shown;
            }))
            verdict.faults << "devices: they differ after a full exchange";
        return verdict;
    }

private:
    template <typename Items>
    auto anyOf(const Items& items) {
        return items[m_random.between(0, static_cast<int>(items.size()) - 1)];
    }

    void act() {
        Device& device = m_trolley.any();
        const QList<Pupil> pupils = device.tablet->pupils();
        const Pupil pupil = pupils.isEmpty() ? Pupil{} : anyOf(pupils);
        // Each with how often it happens, in a hundred steps.
        const std::vector<std::pair<int, std::function<void()>>> actions{
            {8, [&] { import(device); }},
            {22, [&] { m_trolley.exchange(); }},
            {4, [&] { m_trolley.carryAFile(); }},
            {4, [&] { m_trolley.upsetAClock(); }},
            {1, [&] { m_trolley.damage(); }},
            {1, [&] { m_trolley.clone(); }},
            {2, [&] { crash(device, pupil); }},
            {3, [&] { answerAQuestion(device); }},
            {30, [&] { play(device, pupil); }},
            {12, [&] { setSupport(device, pupil); }},
            {2, [&] { rename(device, pupil); }},
            {2, [&] { move(device, pupil, anyOf(pupils)); }},
            {3, [&] { reassign(device, pupil, anyOf(pupils)); }},
            {3, [&] { moveUp(device, pupil); }},
            {3, [&] { erase(device, pupil); }}};
        constexpr int needingNoPupil = 40;
        int roll = m_random.between(0, pupils.isEmpty() ? needingNoPupil - 1 : 99);
        std::ranges::find_if(actions, [&](const auto& each) { return (roll -= each.first) < 0; })->second();
    }

    // The places of those with these ids that the device has heard of.
    template <typename Item>
    static QList<qsizetype> known(Device& device, const QList<Item>& items, const QStringList& ids) {
        const Moment here{0, {}, Trolley::heldBy(device)};
        QList<qsizetype> places;
        for (const QString& id : ids) {
            for (qsizetype place = 0; place < items.size(); ++place) {
                if (items[place].id == id && here.knows(items[place].stamp))
                    places << place;
            }
        }
        return places;
    }

    QList<qsizetype> enrolmentsOf(Device& device, const Pupil& pupil) const {
        return known(device, m_model.enrolments, pupil.ids);
    }

    int childOf(Device& device, const Pupil& pupil) const {
        return m_model.enrolments[enrolmentsOf(device, pupil).first()].child;
    }

    void import(Device& device) {
        const int cohort = m_random.between(0, 2);
        School& school = device.tablet->school;
        if (cohort == 1 && m_classNames[0] == m_classNames[1])
            return;
        const int numbering = m_random.between(0, 2);
        QList<Pupil> list;
        QHash<QString, int> children;
        for (int child = 0, number = 100; child < m_model.children.size(); ++child) {
            const Child& who = m_model.children[child];
            const QStringList ids{{},
                                  QString::number(number += who.cohort == cohort ? 1 : 0),
                                  QStringLiteral("A8230%1").arg(1000 + child)};
            if (who.cohort == cohort && m_random.chance(0.9))
                children[list.emplace_back(test::listed(who.given, who.family, ids[numbering])).fullName()] =
                    child;
        }
        Enrolment enrolment = school.enrolmentOf(m_classNames.at(cohort), list);
        putBackIds(device, enrolment);
        noteImport(device, eventsOf(device, [&] { school.enrol(enrolment); }), children);
        QSet<int> missing(children.cbegin(), children.cend());
        for (const Pupil& pupil : school.pupilsOf(school.classNamed(m_classNames.at(cohort)).id))
            missing.remove(childOf(device, pupil));
        if (!missing.isEmpty())
            m_faults << "lost: a child on a list is not in the class";
    }

    static QList<HeldEvent> eventsOf(Device& device, const std::function<void()>& change) {
        qint64 before = 0;
        device.tablet->inspect([&](const Journal& journal) { before = journal.lastPosition(); });
        change();
        QList<HeldEvent> events;
        device.tablet->inspect([&](const Journal& journal) { events = journal.registerEvents(before); });
        return events;
    }

    void noteImport(Device& device, const QList<HeldEvent>& events, const QHash<QString, int>& children) {
        if (events.isEmpty())
            return;
        const qsizetype moment = m_trolley.note(device);
        for (const HeldEvent& event : events) {
            const QJsonObject body = event.json();
            const auto classIn = [&](const char* field) {
                return Said{known(device, m_model.classes, {body[field].toString()}).last(), moment};
            };
            const QString name = body["given"].toString() + ' ' + body["family"].toString();
            if (event.type == types::schoolClass)
                m_model.classes << MadeClass{event.subject, event.stamp, {{body["name"].toString(), moment}}};
            else if (event.type == types::enrolment)
                m_model.enrolments << Enrolled{event.subject, children[name],
                                               event.stamp,   body["schoolId"].toString(),
                                               {name},        {classIn("class")}};
            else if (body["field"] == "class")
                m_model.enrolments[known(device, m_model.enrolments, {event.subject}).last()].classes
                    << classIn("value");
        }
    }

    // As format 2 did, it passes over an id that this device has met before.
    void putBackIds(Device& device, Enrolment& enrolment) const {
        for (const Draft& draft : QList(enrolment.drafts)) {
            const QString number = draft.body["schoolId"].toString();
            QString source;
            if (draft.type == types::schoolClass && m_putBack == PutBack::ClassIdsFromNames)
                source = draft.body["name"].toString();
            else if (m_putBack == PutBack::IdsFromNumbers)
                source = number;
            else if (m_putBack == PutBack::IdsFromNamesAndNumbers && !number.isEmpty())
                source = number + draft.body["family"].toString();
            const QString id = draft.subject.left(6) + tokenOf(source.toUtf8());
            if (source.isEmpty() || !known(device, m_model.enrolments, {id}).isEmpty() ||
                !known(device, m_model.classes, {id}).isEmpty())
                continue;
            for (Draft& each : enrolment.drafts) {
                each.subject.replace(draft.subject, id);
                each.body = objectIn(bytesOf(each.body).replace(draft.subject.toUtf8(), id.toUtf8()));
            }
        }
    }

    void play(Device& device, const Pupil& pupil) {
        const SharedRecords records = device.tablet->of(pupil.id);
        PlayedRound round{enrolmentsOf(device, pupil).last(), 0, {}};
        const QString id = records->beginRound("race", {});
        const double ability = m_random.chance(0.5) ? 0.95 : 0.3;
        for (int count = m_random.between(1, 24); count > 0; --count) {
            const Question fact = test::friendOfTen(m_random.between(1, 4));
            round.answers.push_back(
                {fact.topic(), fact.id(), "1", m_random.chance(ability), false, ++m_answers});
            records->record(id, round.answers.back());
        }
        round.moment = m_trolley.note(device);
        m_model.rounds[id] = round;
    }

    // In the middle of a round, before anything of it has been written.
    void crash(Device& device, const Pupil& pupil) {
        device.tablet->of(pupil.id)->record("unwritten", {TopicId::BondsOfTen, "1+?=10", "9", true});
        m_trolley.crash(device);
    }

    void setSupport(Device& device, const Pupil& pupil) {
        const QString support = m_random.chance(0.7) ? "calm" : "largeText";
        const bool on = m_random.chance(0.5);
        device.tablet->school.setSupport(pupil.id, support, on);
        const qsizetype moment = m_trolley.note(device);
        for (const qsizetype place : enrolmentsOf(device, pupil))
            m_model.enrolments[place].supports[support] << Said{on, moment};
    }

    // Lists have the new name from then on.
    void rename(Device& device, const Pupil& pupil) {
        Child& child = m_model.children[childOf(device, pupil)];
        if (child.namesake)
            return;
        child.family = child.family.section('-', 0, 0) + '-' + anyOf(QStringList{"Lind", "Umar", "Rossi"});
        device.tablet->school.rename(pupil.id, child.given, child.family);
        noteRename(device, enrolmentsOf(device, pupil), child.given + ' ' + child.family);
    }

    void noteRename(Device& device, const QList<qsizetype>& places, const QString& name) {
        const qsizetype moment = m_trolley.note(device);
        for (const qsizetype place : places) {
            m_model.enrolments[place].renames << Said{name, moment};
            m_model.enrolments[place].names << name;
        }
    }

    // Not a namesake: two of one name whom two devices each put into one class are joined, by design.
    void move(Device& device, const Pupil& pupil, const Pupil& classmate) {
        const SchoolClass target = device.tablet->school.classWithId(classmate.classId);
        if (target.id.isEmpty() || m_model.children[childOf(device, pupil)].namesake)
            return;
        device.tablet->school.move(pupil.id, target.id);
        const Said placing{known(device, m_model.classes, target.ids).last(), m_trolley.note(device)};
        for (const qsizetype place : enrolmentsOf(device, pupil))
            m_model.enrolments[place].classes << placing;
    }

    void reassign(Device& device, const Pupil& from, const Pupil& to) {
        const History history = device.tablet->history(from.id);
        if (history.answers.empty() || from.id == to.id)
            return;
        const qsizetype round = anyOf(history.occasions).round;
        Giving giving{enrolmentsOf(device, to).last(), {}};
        for (std::size_t place = 0; place < history.answers.size(); ++place) {
            if (history.occasions[place].round == round)
                giving.seen << history.answers[place].attempt.time;
        }
        device.tablet->school.reassign(history.rounds[round].id, from.id, to.id);
        m_model.rounds[history.rounds[round].id].givings << Said{giving, m_trolley.note(device)};
    }

    void moveUp(Device& device, const Pupil& pupil) {
        School& school = device.tablet->school;
        const SchoolClass old = school.classWithId(pupil.classId);
        const QString name = old.name == "Juniors" ? "Seniors" : nameNextYear(old.name);
        if (old.id.isEmpty() || !school.classNamed(name).id.isEmpty())
            return;
        school.renameClass(old.id, name);
        const qsizetype moment = m_trolley.note(device);
        for (const qsizetype place : known(device, m_model.classes, old.ids))
            m_model.classes[place].names << Said{name, moment};
        for (const int cohort : {0, 2}) {
            if (m_classNames.at(cohort) == old.name)
                m_classNames.at(cohort) = name;
        }
    }

    void erase(Device& device, const Pupil& pupil) {
        School& school = device.tablet->school;
        const bool wholeClass = m_random.chance(0.2);
        for (const Pupil& each : wholeClass ? school.pupilsOf(pupil.classId) : QList{pupil}) {
            for (const qsizetype place : enrolmentsOf(device, each))
                m_model.enrolments[place].erased = true;
        }
        for (const qsizetype place : known(device, m_model.classes, school.classWithId(pupil.classId).ids))
            m_model.classes[place].erased |= wholeClass;
        wholeClass ? school.eraseClass(pupil.classId) : school.erase(pupil.id);
        device.tablet->settle();
    }

    void answerAQuestion(Device& device) {
        const QList<PupilMatch> matches = device.tablet->school.matches();
        if (matches.isEmpty())
            return;
        const PupilMatch match = anyOf(matches);
        const int child = childOf(device, match.first);
        const bool same = child == childOf(device, match.second);
        QList<HeldEvent> events = eventsOf(device, [&] { device.tablet->school.decide({match}, same); });
        // A join may enrol the child once more.
        events.removeIf([&](const HeldEvent& each) {
            return (match.first.ids + match.second.ids).contains(each.subject) || each.type == types::link;
        });
        noteImport(device, events, {{match.first.fullName(), child}, {match.second.fullName(), child}});
        if (same && match.kind == PupilMatch::Kind::Renamed)
            noteRename(device, {enrolmentsOf(device, match.second).last()}, match.second.fullName());
    }

    Random m_random;
    PutBack m_putBack;
    bool m_large;
    Model m_model;
    Trolley m_trolley;
    // By cohort.
    std::array<QString, 3> m_classNames{"Juniors", "Juniors", "Year 2"};
    Millis m_answers = 0;
    QStringList m_faults;
};

} // namespace

Verdict liveAYear(std::uint64_t seed, PutBack putBack) {
    return Year(seed, putBack).live();
}

} // namespace numberyard::simulation
