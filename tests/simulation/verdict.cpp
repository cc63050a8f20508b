#include "simulation/verdict.h"

#include "base/snapshot.h"
#include "support/facts.h"

namespace numberyard::simulation {
namespace {

class Comparison {
public:
    Comparison(test::Tablet& device, const Model& model) : m_device(device), m_model(model) {}

    Verdict run() {
        checkEnrolments();
        for (const Pupil& pupil : m_device.pupils()) {
            QList<Enrolled> own = m_model.enrolments;
            own.removeIf([&](const Enrolled& each) { return each.erased || !pupil.ids.contains(each.id); });
            checkRegister(pupil, own);
            checkPlay(pupil);
        }
        checkTraces();
        return m_verdict;
    }

private:
    void fault(const QString& kind, const QString& what) { m_verdict.faults << kind + ": " + what; }

    [[nodiscard]] QString shownAs(const Enrolled& enrolment) const {
        return m_device.school.pupil(enrolment.id).id;
    }

    [[nodiscard]] QString nameOf(const Enrolled& enrolment) const {
        const Child& child = m_model.children[enrolment.child];
        return child.given + ' ' + child.family;
    }

    void checkEnrolments() {
        for (const Enrolled& one : m_model.enrolments) {
            m_verdict.erasures += one.erased ? 1 : 0;
            if (one.erased != shownAs(one).isEmpty())
                fault(one.erased ? "kept" : "lost", nameOf(one));
            for (const Enrolled& other : m_model.enrolments) {
                if (one.erased || other.erased || shownAs(one).isEmpty() || shownAs(other).isEmpty())
                    continue;
                const bool joined = shownAs(one) == shownAs(other);
                const bool evident = one.names.intersects(other.names) ||
                                     (!one.schoolId.isEmpty() && one.schoolId == other.schoolId);
                if (joined && one.child != other.child)
                    fault("confused", nameOf(one) + " and " + nameOf(other));
                else if (!joined && one.child == other.child && evident)
                    fault("doubled", nameOf(one));
            }
        }
    }

    void checkRegister(const Pupil& pupil, const QList<Enrolled>& own) {
        QStringList classes;
        QList<Said<QString>> renames;
        QSet<QString> names;
        QHash<QString, QList<Said<bool>>> supports;
        for (const Enrolled& enrolment : own) {
            for (const qsizetype place : m_model.latest(enrolment.classes)) {
                const MadeClass& made = m_model.classes[place];
                classes += made.erased ? QStringList{{}} : m_model.latest(made.names);
            }
            renames += enrolment.renames;
            names += enrolment.names;
            for (const auto& [support, said] : enrolment.supports.asKeyValueRange())
                supports[support] += said;
        }
        if (const QString name = m_device.school.classWithId(pupil.classId).name; !classes.contains(name))
            fault("class", pupil.fullName() + " is in " + name + ", not " + classes.join(" or "));
        if (!(renames.isEmpty() ? names.values() : m_model.latest(renames)).contains(pupil.fullName()))
            fault("name", pupil.fullName());
        Supports::fields(pupil.supports, [&](const char* support, bool on) {
            if (supports[support].isEmpty() ? on : !m_model.latest(supports[support]).contains(on))
                fault("support", pupil.fullName() + ", " + support);
        });
    }

    struct Expected {
        Attempt attempt;
        qsizetype moment = 0;
        bool required = true;
    };

    // By the time that each took.
    [[nodiscard]] QMap<Millis, Expected> answersOf(const Pupil& pupil) const {
        const auto isTheirs = [&](qsizetype place) {
            return !m_model.enrolments[place].erased && pupil.ids.contains(m_model.enrolments[place].id);
        };
        QMap<Millis, Expected> expected;
        for (const PlayedRound& round : m_model.rounds) {
            const QList<Giving> givings = m_model.latest(round.givings);
            if (givings.isEmpty() ? !isTheirs(round.enrolment)
                                  : std::ranges::none_of(givings, isTheirs, &Giving::to))
                continue;
            for (const Attempt& attempt : round.answers) {
                const auto isSure = [&](const Giving& giving) {
                    return isTheirs(giving.to) && giving.seen.contains(attempt.time);
                };
                expected[attempt.time] = {attempt, round.moment, std::ranges::all_of(givings, isSure)};
            }
        }
        return expected;
    }

    void checkPlay(const Pupil& pupil) {
        const History history = m_device.history(pupil.id);
        if (m_device.of(pupil.id)->mastery() != history.mastery)
            fault("checkpoint", pupil.fullName());
        QMap<Millis, Expected> missing = answersOf(pupil);
        QList<Expected> shown;
        for (const auto& [attempt, day] : history.answers) {
            if (missing.value(attempt.time).attempt == attempt)
                shown << missing.take(attempt.time);
            else
                fault("confused", pupil.fullName() + " has an answer twice, or another's");
        }
        if (std::ranges::any_of(missing, &Expected::required))
            fault("lost", "answers of " + pupil.fullName());
        m_verdict.answers += static_cast<int>(shown.size());
        checkOrder(pupil, shown);
        for (int first = 0; first < 10; ++first)
            checkStanding(pupil, test::friendOfTen(first), shown, history.mastery);
    }

    void checkOrder(const Pupil& pupil, const QList<Expected>& shown) {
        for (qsizetype later = 1; later < shown.size(); ++later) {
            const Expected& second = shown[later];
            if (std::ranges::any_of(shown.first(later), [&](const Expected& first) {
                    return first.moment == second.moment
                               ? first.attempt.time > second.attempt.time
                               : m_model.isKnowablyBefore(second.moment, first.moment);
                })) {
                fault("order", "answers of " + pupil.fullName());
                return;
            }
        }
    }

    void checkStanding(const Pupil& pupil, const Question& fact, QList<Expected> answers,
                       const Mastery& shown) {
        answers.removeIf([id = fact.id()](const Expected& each) { return each.attempt.item != id; });
        std::ranges::sort(answers, {}, [](const Expected& each) { return each.attempt.time; });
        std::vector<Recorded> truth;
        // Forgetting goes by dates, so they must be knowable as well as the order.
        bool knowable = true;
        for (qsizetype last = -1; const Expected& each : std::as_const(answers)) {
            const Moment& moment = m_model.moments[each.moment];
            truth.push_back({each.attempt, dayOf(moment.time)});
            knowable = knowable && !moment.wild && m_model.worstError < oneDay / 24 &&
                       (last < 0 || last == each.moment || m_model.isKnowablyBefore(last, each.moment));
            last = each.moment;
        }
        if (answers.isEmpty())
            return;
        ++(knowable ? m_verdict.standings : m_verdict.unknowable);
        if (knowable && Mastery(truth, m_device.records.today()).of(fact) != shown.of(fact))
            fault("standing", pupil.fullName() + ", " + QString::fromStdString(fact.id()));
    }

    void checkTraces() {
        for (int child = 0; child < m_model.children.size(); ++child) {
            const auto remains = [child](const Enrolled& each) {
                return each.child == child && !each.erased;
            };
            const Child& who = m_model.children[child];
            if (!who.namesake && std::ranges::none_of(m_model.enrolments, remains) &&
                !test::filesHolding(m_device.folder, who.family.toUtf8()).isEmpty())
                fault("trace", who.family);
        }
    }

    test::Tablet& m_device;
    const Model& m_model;
    Verdict m_verdict;
};

} // namespace

void Verdict::add(const Verdict& other) {
    faults += other.faults;
    answers += other.answers;
    erasures += other.erasures;
    standings += other.standings;
    unknowable += other.unknowable;
}

Verdict compare(test::Tablet& device, const Model& model) {
    return Comparison(device, model).run();
}

QStringList everythingShown(test::Tablet& device) {
    QStringList lines{device.roll(), QString::number(device.school.matches().size())};
    for (const Pupil& pupil : device.pupils()) {
        const SharedRecords records = device.of(pupil.id);
        lines << pupil.ids << pupil.picture << pupil.schoolId << QString::number(records->answerCount())
              << QString::fromUtf8(bytesOf(snapshot::save(pupil.supports)) +
                                   bytesOf(snapshot::save(records->mastery())));
        for (const Attempt& attempt : records->recentAnswers())
            lines.last() += ' ' + QString::number(attempt.time);
    }
    return lines;
}

} // namespace numberyard::simulation
