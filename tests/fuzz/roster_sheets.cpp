#include "../school/roster/workbooks.h"
#include "roster_check.h"

#include <cstdint>

using namespace numberyard::test;

// A changed zip fails its checksum before any XML is read. So what is not a zip is taken for XML and
// put into a sound one: an .ods's tables, or an .xlsx's rows and then, after a |, its shared strings.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const qsizetype bar = bytes.indexOf('|');
    if (bytes.startsWith("PK"))
        checkRoster(bytes);
    else if (bar >= 0)
        checkRoster(xlsxOf(bytes.first(bar), bytes.sliced(bar + 1)));
    else
        checkRoster(odsOf(bytes));
    return 0;
}
