#include "ui/art/run_image.h"

#include <algorithm>
#include <utility>

#if defined(__SSE2__) || defined(_M_X64)
#define NUMBERYARD_SSE2
#include <emmintrin.h>
#endif

namespace numberyard {
namespace {

// In pixels. A shorter run costs more to step over than its pixels do to blend.
constexpr int shortestRun = 24;
constexpr uint whole = 255;

bool isSolid(QRgb pixel) {
    return pixel >> 24 == whole;
}

// Each channel times share / 255, two channels to a multiplication.
QRgb scaled(QRgb pixel, uint share) {
    constexpr uint alternate = 0x00ff00ff;
    constexpr uint half = 0x00800080;
    const uint even = ((pixel & alternate) * share) + half;
    const uint odd = (((pixel >> 8) & alternate) * share) + half;
    return (((even + ((even >> 8) & alternate)) >> 8) & alternate) |
           ((odd + ((odd >> 8) & alternate)) & ~alternate);
}

QRgb over(QRgb top, QRgb under) {
    return top + scaled(under, ~top >> 24);
}

#ifdef NUMBERYARD_SSE2
// As scaled() and over(), for four pixels. Compilers find the like for ARM, but not for this, which has no
// wide multiply. NOLINTBEGIN(portability-simd-intrinsics)
__m128i scaledFour(__m128i pixels, __m128i share) {
    const auto scale = [share](__m128i channels) {
        return _mm_mulhi_epu16(_mm_add_epi16(_mm_mullo_epi16(channels, share), _mm_set1_epi16(0x80)),
                               _mm_set1_epi16(0x101));
    };
    return _mm_or_si128(scale(_mm_and_si128(pixels, _mm_set1_epi16(0xff))),
                        _mm_slli_epi16(scale(_mm_srli_epi16(pixels, 8)), 8));
}

void overFour(__m128i top, QRgb* under) {
    const __m128i alpha = _mm_srli_epi32(top, 24);
    const __m128i share = _mm_xor_si128(_mm_or_si128(alpha, _mm_slli_epi32(alpha, 16)), _mm_set1_epi16(0xff));
    auto* place = reinterpret_cast<__m128i*>(under);
    _mm_storeu_si128(place, _mm_add_epi8(top, scaledFour(_mm_loadu_si128(place), share)));
}

// These two return how many pixels they painted.
std::size_t paintFours(std::span<QRgb> to, QRgb colour) {
    std::size_t x = 0;
    for (; x + 4 <= to.size(); x += 4)
        overFour(_mm_set1_epi32(static_cast<int>(colour)), &to[x]);
    return x;
}

std::size_t paintFours(std::span<QRgb> to, const QRgb* from, uint opacity) {
    const __m128i share = _mm_set1_epi16(static_cast<short>(opacity));
    std::size_t x = 0;
    for (; x + 4 <= to.size(); x += 4) {
        const __m128i top = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + x));
        overFour(opacity == whole ? top : scaledFour(top, share), &to[x]);
    }
    return x;
}
// NOLINTEND(portability-simd-intrinsics)
#else
std::size_t paintFours(std::span<QRgb> /*unused*/, auto... /*unused*/) {
    return 0;
}
#endif

void paintFlat(std::span<QRgb> to, QRgb colour) {
    if (isSolid(colour)) {
        std::ranges::fill(to, colour);
        return;
    }
    for (QRgb& pixel : to.subspan(paintFours(to, colour)))
        pixel = over(colour, pixel);
}

void paintMixed(std::span<QRgb> to, const QRgb* from, uint opacity) {
    if (opacity == whole) {
        for (std::size_t x = paintFours(to, from, whole); x < to.size(); ++x)
            to[x] = over(from[x], to[x]);
        return;
    }
    for (std::size_t x = paintFours(to, from, opacity); x < to.size(); ++x)
        to[x] = over(scaled(from[x], opacity), to[x]);
}

// As a browser's canvas has.
bool hasRedFirst(const QImage& image) {
    return image.format() == QImage::Format_RGBA8888 || image.format() == QImage::Format_RGBX8888;
}

QRgb exchanged(QRgb pixel) {
    return qRgba(qBlue(pixel), qGreen(pixel), qRed(pixel), qAlpha(pixel));
}

} // namespace

void RunImage::Builder::add(const QImage& band) {
    m_width = band.width();
    for (int y = 0; y < band.height(); ++y)
        addRow({reinterpret_cast<const QRgb*>(band.constScanLine(y)), static_cast<std::size_t>(m_width)});
}

void RunImage::Builder::addRow(std::span<const QRgb> row) {
    int varied = 0;
    for (int left = 0, right = 0; left < m_width; left = right) {
        const QRgb colour = row[left];
        while (right < m_width && row[right] == colour)
            ++right;
        const bool margin = colour == 0 && (left == 0 || right == m_width);
        if (right - left < shortestRun && !margin)
            continue;
        addVaried(row, std::exchange(varied, right), left);
        if (colour != 0)
            addRun(Run::Kind::Flat, left, right, row.subspan(left, 1));
    }
    addVaried(row, varied, m_width);
    m_rows.starts.push_back(static_cast<std::uint32_t>(m_rows.runs.size()));
}

void RunImage::Builder::addVaried(std::span<const QRgb> row, int left, int right) {
    if (left == right)
        return;
    const std::span<const QRgb> colours = row.subspan(left, right - left);
    addRun(std::ranges::all_of(colours, isSolid) ? Run::Kind::Solid : Run::Kind::Mixed, left, right, colours);
}

void RunImage::Builder::addRun(Run::Kind kind, int left, int right, std::span<const QRgb> colours) {
    m_rows.runs.push_back({static_cast<std::uint16_t>(left), static_cast<std::uint16_t>(right),
                           static_cast<std::uint32_t>(m_colours.size()), kind});
    m_colours.insert(m_colours.end(), colours.begin(), colours.end());
}

RunImage RunImage::Builder::finish() {
    RunImage image;
    image.m_size = {m_width, static_cast<int>(m_rows.starts.size()) - 1};
    // Copied, which leaves the room that they grew into behind.
    image.m_rows = std::make_shared<const Rows>(m_rows);
    image.setColours(m_colours);
    return image;
}

RunImage RunImage::sliding(const QImage& ramp, QSize size) {
    const qint64 slide = ramp.width() - size.width();
    Rows rows;
    for (int y = 0; y < size.height(); ++y) {
        rows.runs.push_back({0, static_cast<std::uint16_t>(size.width()),
                             static_cast<std::uint32_t>(slide * y / std::max(1, size.height() - 1)),
                             Run::Kind::Solid});
        rows.starts.push_back(y + 1);
    }
    const auto* colours = reinterpret_cast<const QRgb*>(ramp.constBits());
    RunImage image;
    image.m_size = size;
    image.m_rows = std::make_shared<const Rows>(std::move(rows));
    image.setColours({colours, colours + ramp.width()});
    return image;
}

std::span<const RunImage::Run> RunImage::runsOf(int y) const {
    return std::span(m_rows->runs).subspan(m_rows->starts[y], m_rows->starts[y + 1] - m_rows->starts[y]);
}

void RunImage::setColours(std::vector<QRgb> colours) {
    m_colours = std::make_shared<const std::vector<QRgb>>(std::move(colours));
    m_exchanged = std::make_shared<std::vector<QRgb>>();
}

const QRgb* RunImage::coloursFor(const QImage& target) const {
    if (!hasRedFirst(target))
        return m_colours->data();
    if (m_exchanged->empty()) {
        *m_exchanged = *m_colours;
        for (QRgb& pixel : *m_exchanged)
            pixel = exchanged(pixel);
    }
    return m_exchanged->data();
}

qsizetype RunImage::bytes() const {
    if (m_size.isEmpty())
        return 0;
    return (std::ssize(m_rows->runs) * qsizetype{sizeof(Run)}) +
           ((std::ssize(m_rows->starts) + std::ssize(*m_colours)) * qsizetype{sizeof(QRgb)});
}

QRect RunImage::paintedArea() const {
    QRect area;
    for (int y = 0; y < m_size.height(); ++y) {
        if (const std::span<const Run> runs = runsOf(y); !runs.empty())
            area |= QRect(runs.front().left, y, runs.back().right - runs.front().left, 1);
    }
    return area;
}

bool RunImage::isSolidRow(int y) const {
    int covered = 0;
    for (const Run& run : runsOf(y)) {
        if (run.kind != Run::Kind::Mixed && isSolid((*m_colours)[run.colour]))
            covered += run.right - run.left;
    }
    return covered == m_size.width();
}

RunImage RunImage::lit(QColor light, QColor wash) const {
    if (m_size.isEmpty())
        return {};
    // Fixed point, out of 256: channel * keep + alpha * add. Premultiplied pixels stay premultiplied.
    const float mix = wash.alphaF();
    const auto keep = [mix](float channel) { return static_cast<uint>(256 * channel * (1 - mix)); };
    const auto add = [mix](float channel) { return static_cast<uint>(256 * channel * mix); };
    const uint keepRed = keep(light.redF());
    const uint keepGreen = keep(light.greenF());
    const uint keepBlue = keep(light.blueF());
    const uint addRed = add(wash.redF());
    const uint addGreen = add(wash.greenF());
    const uint addBlue = add(wash.blueF());

    std::vector<QRgb> colours = *m_colours;
    for (QRgb& pixel : colours) {
        const uint alpha = pixel >> 24;
        const uint red = ((((pixel >> 16) & 0xff) * keepRed) + (alpha * addRed)) >> 8;
        const uint green = ((((pixel >> 8) & 0xff) * keepGreen) + (alpha * addGreen)) >> 8;
        const uint blue = (((pixel & 0xff) * keepBlue) + (alpha * addBlue)) >> 8;
        pixel = (alpha << 24) | (red << 16) | (green << 8) | blue;
    }
    RunImage image = *this;
    image.setColours(std::move(colours));
    return image;
}

bool RunImage::canPaintOn(const QImage& target) {
    return target.format() == QImage::Format_RGB32 ||
           target.format() == QImage::Format_ARGB32_Premultiplied || hasRedFirst(target);
}

void RunImage::paint(QImage& target, QPoint place, QRect part, qreal opacity) const {
    const QPoint shift = place - part.topLeft();
    part &= QRect({}, m_size) & target.rect().translated(-shift);
    if (part.isEmpty())
        return;
    const auto share = static_cast<uint>(qRound(whole * opacity));
    const int end = part.x() + part.width();
    uchar* const bits = target.bits();
    const qsizetype stride = target.bytesPerLine();
    const QRgb* const all = coloursFor(target);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(bits + ((y + shift.y()) * stride));
        const std::span<const Run> runs = runsOf(y);
        for (auto run = std::ranges::upper_bound(runs, part.x(), {}, &Run::right);
             run != runs.end() && std::cmp_less(run->left, end); ++run) {
            const int left = std::max<int>(run->left, part.x());
            const std::span to(line + left + shift.x(), std::min<int>(run->right, end) - left);
            const QRgb* colours = all + run->colour;
            if (run->kind == Run::Kind::Flat)
                paintFlat(to, scaled(*colours, share));
            else if (run->kind == Run::Kind::Solid && share == whole)
                std::copy_n(colours + (left - run->left), to.size(), to.begin());
            else
                paintMixed(to, colours + (left - run->left), share);
        }
    }
}

void RunImage::fill(QImage& target, QRect area, QRgb colour, qreal opacity) {
    area &= target.rect();
    if (area.isEmpty())
        return;
    colour = scaled(hasRedFirst(target) ? exchanged(colour) : colour, qRound(whole * opacity));
    uchar* const bits = target.bits();
    const qsizetype stride = target.bytesPerLine();
    for (int y = area.top(); y <= area.bottom(); ++y)
        paintFlat(std::span(reinterpret_cast<QRgb*>(bits + (y * stride)) + area.x(), area.width()), colour);
}

QImage RunImage::toImage(QRect part) const {
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    paint(image, {}, part);
    return image;
}

} // namespace numberyard
