#include "school/records_words.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace numberyard {
namespace {

struct Notices {
    Q_DECLARE_TR_FUNCTIONS(Notices)
};

struct Transfers {
    Q_DECLARE_TR_FUNCTIONS(Transfers)
};

} // namespace

QString noticeOf(const Trouble& trouble) {
    using Kind = Trouble::Kind;
    const QString path = QDir::toNativeSeparators(trouble.path);
    const QString kept =
        path.isEmpty() ? QString() : u' ' + Notices::tr("The damaged file is kept as %1").arg(path);
    switch (trouble.kind) {
    case Kind::Restored:
        return Notices::tr("The records were damaged or missing, and have been rebuilt from the last backup "
                           "and all that could still be read.") +
               kept;
    case Kind::Lost:
        return Notices::tr(
                   "The records were damaged or missing, and no backup could be read, so new ones have "
                   "been started.") +
               kept;
    case Kind::NeedsUpdate:
        return Notices::tr("Update Numberyard on this device. Some records come from a newer one: they are "
                           "kept and passed on, but cannot be shown here.");
    case Kind::NotCleared:
        return Notices::tr("An erased pupil may still be in %1 (%2). Delete that file, or make it writable.")
            .arg(path, trouble.cause);
    case Kind::NeighbourUnread:
        return Notices::tr("Another computer's latest work is missing here: %1 cannot be read (%2).")
            .arg(path, trouble.cause);
    case Kind::NotBackedUp:
        return Notices::tr("The automatic backup %1 cannot be written (%2).").arg(path, trouble.cause);
    case Kind::NotSaving:
        return Notices::tr("Nothing is being saved: the folder %1 cannot be written to (%2). "
                           "The games still work.")
            .arg(path, trouble.cause);
    case Kind::NewerFormat:
        return Notices::tr("Nothing is being saved: these records come from a newer Numberyard, "
                           "and have been left untouched. Update Numberyard to use %1")
            .arg(path);
    case Kind::Unavailable:
        return Notices::tr("The records in %1 cannot be read just now (%2). Numberyard keeps trying, and the "
                           "games still work.")
            .arg(path, trouble.cause);
    }
    return {};
}

QString noticeOf(const RecordsStatus& status) {
    QStringList lines;
    for (const Trouble& trouble : status.troubles) {
        // Records that cannot be read cannot be written either.
        if (trouble.kind != Trouble::Kind::NotSaving || status.isReadable())
            lines << noticeOf(trouble);
    }
    return lines.join(u'\n');
}

QString refusalOf(const Transfer& transfer) {
    using Fault = Transfer::Fault;
    const QString path = QDir::toNativeSeparators(transfer.path);
    switch (transfer.fault) {
    case Fault::None: break;
    case Fault::Unreadable:
        return Transfers::tr("%1 cannot be read (%2). Nothing has changed.").arg(path, transfer.cause);
    case Fault::Foreign:
        return Transfers::tr("%1 is not a Numberyard backup. Nothing has changed.").arg(path);
    case Fault::Damaged:
        return Transfers::tr("%1 is damaged: back that device up again. Nothing has changed.").arg(path);
    case Fault::Newer:
        return Transfers::tr("%1 comes from a newer Numberyard: update this one first. Nothing has changed.")
            .arg(path);
    case Fault::Unwritable:
        return Transfers::tr("%1 cannot be written (%2). Try another place.").arg(path, transfer.cause);
    case Fault::InTheWay:
        return Transfers::tr("%1 is there already, and is not a backup. Choose another name.").arg(path);
    case Fault::HoldsMore:
        return Transfers::tr(
                   "%1 holds records that this device lacks, so it has been left as it is. Merge it "
                   "first, or choose another name.")
            .arg(path);
    case Fault::Lost:
        return Transfers::tr("Nothing was backed up.") + u' ' +
               noticeOf(Trouble{Trouble::Kind::Lost, transfer.path});
    case Fault::Records:
        return transfer.cause.isEmpty()
                   ? Transfers::tr("The records in %1 come from a newer Numberyard: update this one first.")
                         .arg(path)
                   : Transfers::tr("The records in %1 cannot be changed (%2).").arg(path, transfer.cause);
    }
    return {};
}

QString erasuresOf(const Transfer& transfer) {
    QStringList sentences;
    if (!transfer.erased.isEmpty())
        sentences << Transfers::tr("Erased, as on another device: %1.")
                         .arg(QLocale().createSeparatedList(transfer.erased));
    if (!transfer.partlyErased.isEmpty())
        sentences << Transfers::tr("Only their earlier work was erased, as on another device: %1.")
                         .arg(QLocale().createSeparatedList(transfer.partlyErased));
    return sentences.join(u' ');
}

QString keptAsideBy(const Transfer& transfer) {
    return transfer.keptAside.isEmpty()
               ? QString()
               : Transfers::tr("The backup that had this name holds other records, so it is kept as %1.")
                     .arg(QFileInfo(transfer.keptAside).fileName());
}

} // namespace numberyard
