#include "teacher/data_model.h"

#include "gamekit/pupil_cards.h"
#include "records/machine.h"
#include "records/names.h"
#include "room/room_model.h"
#include "school/parting.h"
#include "school/records_words.h"
#include "school/words/figure_words.h"

#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

void DataModel::readMatches() {
    // A few screens of rows. The rest get their figures as these are decided.
    constexpr qsizetype mostRead = 48;
    m_matches = context().school().matches();
    m_perhapsErased = context().school().perhapsErased();
    QList<Pupil> pupils = m_perhapsErased;
    for (const PupilMatch& match : std::as_const(m_matches))
        pupils << match.first << match.second;
    QHash<QString, SharedRecords> records;
    for (const Pupil& pupil : pupils.mid(0, mostRead))
        records[pupil.id] = context().records().of(pupil.ids);
    m_records = records;
    if (!std::ranges::all_of(records, &SubjectRecords::isReady))
        whenReady(records.values(), this, [this] { refreshSoon(); });
}

QString DataModel::whereIs(const Pupil& pupil) const {
    const QString name = (pupil.classId.isEmpty() ? context().school().classes().last().name
                                                  : context().school().classWithId(pupil.classId).name) +
                         (pupil.schoolId.isEmpty() ? QString() : u", "_s + pupil.schoolId);
    const SharedRecords records = m_records.value(pupil.id);
    return records && records->hasBeenRead()
               ? Words::tr("%1 (%n answer(s))", nullptr, records->answerCount()).arg(name)
               : name;
}

void DataModel::fill() {
    readMatches();
    Table shown{.columns = {{u"name"_s, Words::tr("Name")},
                            {u"doubt"_s, Words::tr("What is in doubt")},
                            {u"decide"_s, {}, Column::Kind::Action}}};
    const auto add = [&](const QString& key, const Pupil& pupil, const QString& name, const QString& doubt) {
        shown.rows << Row{key, {{.text = name, .picture = pictureOf(pupil)}, {doubt}, {Words::tr("Decide")}}};
    };
    for (const Pupil& pupil : std::as_const(m_perhapsErased))
        add(pupil.id, pupil, pupil.fullName(), Words::tr("%1: erased elsewhere?").arg(whereIs(pupil)));
    for (const auto& [kind, one, other, plain] : std::as_const(m_matches)) {
        const QString name = one.fullName() == other.fullName()
                                 ? one.fullName()
                                 : Words::tr("%1, now %2?").arg(one.fullName(), other.fullName());
        add(one.id + u' ' + other.id, one, name,
            Words::tr("In %1 and in %2").arg(whereIs(one), whereIs(other)));
    }
    table()->show(shown);
}

QList<Pupil> DataModel::joinedPupils() const {
    QList<Pupil> pupils = context().pupils();
    pupils.removeIf([](const Pupil& pupil) { return pupil.ids.size() < 2; });
    return pupils;
}

void DataModel::backUp() {
    const QString title = Words::tr("Back up");
    context().askToSave(
        title, (u"Numberyard "_s + hostName()).trimmed(), u"numberyard"_s, context().pupils(),
        [this, title](const QString& path) {
            context().dialog.wait(title);
            context().records().backUpTo(path, this, [this, title, path](const Transfer& transfer) {
                const bool saved = transfer.fault == Transfer::Fault::None;
                context().dialog.tell(title, saved
                                                 ? (savedText(path) + u' ' + keptAsideBy(transfer)).trimmed()
                                                 : refusalOf(transfer));
            });
        });
}

void DataModel::mergeFile() {
    if (context().room.isVisiting() && !context().mayChangeTheSchool(Words::tr("Merge")))
        return;
    context().files.askToOpen(
        Words::tr("Merge"), {u"*.numberyard*"_s, u"*.sqlite"_s}, [this](const QString& path) {
            context().dialog.wait(Words::tr("Merge"));
            context().school().merge({path}, this, [this](const Merged& merged) { tellMerged(merged); });
        });
}

void DataModel::tellMerged(const Merged& merged) {
    const Transfer& transfer = merged.transfer;
    const QString brought = Words::tr("Merged: %1 and %2.")
                                .arg(Words::tr("%n new pupil(s)", nullptr, merged.newPupils),
                                     Words::tr("%n new answer(s)", nullptr, transfer.newAnswers));
    const bool nothing = merged.newPupils == 0 && transfer.newAnswers == 0;
    const QString leavers =
        nothing && !context().school().pupilsOf({}).isEmpty()
            ? Words::tr(
                  "A merge does not bring back those who have left, or whose merge was undone. They are "
                  "under Leavers.")
            : QString();
    context().dialog.tell(Words::tr("Merge"),
                          transfer.fault == Transfer::Fault::None
                              ? QStringList{brought, erasuresOf(transfer), leavers}.join(u' ').simplified()
                              : refusalOf(transfer));
}

void DataModel::open(const QString& row, const QString& /*column*/) {
    const auto found = std::ranges::find(m_matches, row, [](const PupilMatch& each) {
        return QString(each.first.id + u' ' + each.second.id);
    });
    if (found == m_matches.end()) {
        decideErasure(context().school().pupil(row));
        return;
    }
    const PupilMatch& match = *found;
    const bool renamed = match.kind == PupilMatch::Kind::Renamed;
    const QList<Card> answers{
        {u"same"_s, Words::tr("One child"), u"common/icons/pupil"_s, false,
         renamed ? Words::tr("Now called %1").arg(match.second.fullName()) : Words::tr("Join their records")},
        {u"apart"_s, Words::tr("Two children"), u"common/icons/pair"_s, false, Words::tr("Keep them apart")}};
    context().dialog.askOne(match.first.fullName(), answers, [this, match](const QString& answer) {
        context().school().decide({match}, answer == "same"_L1, context().classId());
    });
}

void DataModel::decideErasure(const Pupil& pupil) {
    const QList<Card> answers{{u"keep"_s, Words::tr("Keep"), u"common/icons/pupil"_s, false, whereIs(pupil)},
                              {u"erase"_s, Words::tr("Erase"), u"common/icons/bin"_s, false,
                               Words::tr("As another device may have meant")}};
    context().dialog.askOne(pupil.fullName(), answers, [this, pupil](const QString& answer) {
        answer == "keep"_L1 ? context().school().keep(pupil.id) : context().askToErase(pupil);
    });
}

void DataModel::joinAll() {
    QList<PupilMatch> plain = m_matches;
    plain.removeIf([](const PupilMatch& match) { return !match.plain; });
    context().dialog.confirm(
        Words::tr("Join all?"),
        Words::tr("Each name becomes one pupil. Where a name has changed, or may belong to two "
                  "children, you will still be asked."),
        Words::tr("Join"),
        [this, plain, id = context().classId()] { context().school().decide(plain, true, id); });
}

void DataModel::separate() {
    context().dialog.askOne(Words::tr("Who is really two children?"), numberyard::cardsOf(joinedPupils()),
                            [this](const QString& id) { readParts(context().school().pupil(id).ids); });
}

void DataModel::readParts(const QStringList& ids) {
    QHash<QString, SharedRecords> records;
    for (const QString& id : ids)
        records[id] = context().records().of({id});
    context().dialog.wait(Words::tr("Undo a join"));
    whenReady(records.values(), this, [this, ids, records] { askForPart(ids, records); });
}

void DataModel::askForPart(QStringList ids, const QHash<QString, SharedRecords>& records) {
    const RegisterFacts& facts = context().records().facts();
    ids.removeIf([&](const QString& id) { return !facts.entries.contains(id); });
    const QList<QStringList> parts = partsOf(facts, ids);
    const auto hasAnswers = [&](const QString& id) { return records[id]->answerCount() > 0; };
    const bool allAlike =
        std::ranges::all_of(ids, [&](const QString& id) { return areListedAlike(facts, ids[0], id); });
    QList<DialogModel::Section> sections{
        {}, {Words::tr("Only the later work, as a second child in that class"), {}}};
    for (const QStringList& part : parts) {
        const auto longer =
            std::ranges::find(parts, part, [](const QStringList& each) { return each.mid(1); });
        if (longer == parts.end())
            sections[allAlike ? 1 : 0].cards << cardOfPart(part, records);
        // Not twice the same work. A part with none is offered only for a newcomer whom nothing else tells
        // apart.
        else if (hasAnswers(longer->first()) && (allAlike || std::ranges::any_of(part, hasAnswers)))
            sections[1].cards << cardOfPart(part, records);
    }
    sections.removeIf([](const DialogModel::Section& each) { return each.cards.isEmpty(); });
    context().dialog.askOneOf(Words::tr("Which work is the other child's?"), sections,
                              [this](const QString& part) { context().school().separate(part.split(u' ')); });
}

Card DataModel::cardOfPart(const QStringList& part, const QHash<QString, SharedRecords>& records) const {
    const QJsonObject listing = context().records().facts().entries.at(part.first()).listing;
    int answers = 0;
    QList<int> days;
    for (const QString& id : part) {
        answers += records[id]->answerCount();
        for (const Ledger ledger = records[id]->ledger(); const Ledger::Entry& entry : ledger.entries)
            days << entry.day;
    }
    QStringList listed{context().school().classWithId(listing[fields::schoolClass].toString()).name,
                       listing[fields::schoolId].toString(),
                       days.isEmpty() ? QString()
                                      : datesText({std::ranges::min(days), std::ranges::max(days)})};
    listed.removeAll(QString());
    return {.key = part.join(u' '),
            .text = fullNameOf(listing["given"_L1].toString(), listing["family"_L1].toString()),
            .detail = Words::tr("%1 (%n answer(s))", nullptr, answers).arg(listed.join(u", "_s)).trimmed()};
}

} // namespace numberyard::teacher
