#include "school/roster/refusals.h"

#include <QCoreApplication>

namespace numberyard::roster {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    static QString of(Cause cause) {
        switch (cause) {
        case Cause::Empty: return tr("The list is empty. Give one pupil a line.");
        case Cause::TooBig: return tr("The list is larger than 5 MB. Export one class at a time.");
        case Cause::TooBigUnpacked:
            return tr("The file is larger than 50 MB when unpacked. Save just the class's sheet as CSV.");
        case Cause::TooManyRows: return tr("The list has more than 5,000 rows. Export one class at a time.");
        case Cause::Damaged: return tr("The file is damaged or incomplete. Save or download it again.");
        case Cause::Encrypted:
            return tr("The file is encrypted with a password. Save a copy without one, or paste the names.");
        case Cause::OtherEncoding:
            return tr("The text's encoding could not be told. Save it as CSV UTF-8 or .xlsx.");
        case Cause::NoNames:
            return tr("No pupils' names were found. Put them in a column headed \"Name\", one pupil a row.");
        case Cause::OldExcel: return saveAgain(tr("This is an old Excel file (.xls)."));
        case Cause::BinaryExcel: return saveAgain(tr("This is a binary Excel file (.xlsb)."));
        case Cause::Numbers: return saveAgain(tr("This is an Apple Numbers or Pages file."));
        case Cause::Pdf: return paste(tr("This is a PDF."));
        case Cause::Document: return paste(tr("This is a Word or other word-processor document."));
        case Cause::Slides: return paste(tr("This is a presentation."));
        case Cause::Picture: return tr("This is a picture. Type the names, or export the list as CSV.");
        case Cause::Archive:
            return tr("This is a zip or other archive. Unpack it and choose the list inside.");
        case Cause::Markup: return saveAgain(tr("This is a web page (HTML) or an XML file."));
        case Cause::Json: return tr("This is a JSON file. Export the list as CSV.");
        case Cause::Binary: break;
        }
        return tr("This is a binary file, not a class list. Choose a CSV, text, .xlsx or .ods file.");
    }

    static QString saveAgain(const QString& kind) {
        return tr("%1 Open it and save it as .xlsx or CSV.").arg(kind);
    }
    static QString paste(const QString& kind) {
        return tr("%1 Copy the names from it and paste them, or export the list as CSV.").arg(kind);
    }
    static QString unreadable() { return tr("Cannot read \"%1\": %2."); }
    static QString folder() { return tr("\"%1\" is a folder. Choose the list inside it."); }
    static QString openQuote() {
        return tr("Line %1 opens a quotation mark that is never closed. Close it or remove it.");
    }
    static QString lostLetters() {
        return tr(
            "Letters of \"%1\" were lost when the list was saved. Export it again as CSV UTF-8 or .xlsx.");
    }
};

} // namespace

QString refusalOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Refusal& refusal) {
        return refusal.text();
    }
}

void refuse(Cause cause) {
    throw Refusal(Words::of(cause));
}

void refuseUnreadable(const QString& path, const QString& reason) {
    throw Refusal(Words::unreadable().arg(path, reason).simplified());
}

void refuseFolder(const QString& path) {
    throw Refusal(Words::folder().arg(path).simplified());
}

void refuseOpenQuote(qsizetype line) {
    throw Refusal(Words::openQuote().arg(line));
}

void refuseLostLetters(const QString& name) {
    throw Refusal(Words::lostLetters().arg(name));
}

} // namespace numberyard::roster
