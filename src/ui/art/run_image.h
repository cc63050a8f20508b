#pragma once

#include <QColor>
#include <QImage>

#include <memory>
#include <span>
#include <vector>

namespace numberyard {

// Premultiplied pixels, kept as runs. Flat art is mostly clear or of one colour, so this takes a fraction
// of a QImage's memory, is painted without being read, and is lit a run at a time. Copies share their data.
class RunImage {
    struct Run {
        enum class Kind : std::uint8_t { Flat, Solid, Mixed };

        std::uint16_t left = 0;
        std::uint16_t right = 0;
        // Where its colours start. A flat run has one, and the others one for each pixel.
        std::uint32_t colour = 0;
        Kind kind = Kind::Flat;
    };

    struct Rows {
        std::vector<Run> runs;
        // Where each row's runs start, and where the last one's end.
        std::vector<std::uint32_t> starts{0};
    };

public:
    // Takes an image from the top down, so that all of it need never exist at once.
    class Builder {
    public:
        void add(const QImage& band);
        [[nodiscard]] RunImage finish();

    private:
        void addRow(std::span<const QRgb> row);
        void addVaried(std::span<const QRgb> row, int left, int right);
        void addRun(Run::Kind kind, int left, int right, std::span<const QRgb> colours);

        int m_width = 0;
        Rows m_rows;
        std::vector<QRgb> m_colours;
    };

    // Each row is a window on the one row of `ramp`, and they slide from its start to its end.
    static RunImage sliding(const QImage& ramp, QSize size);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] qsizetype bytes() const;
    [[nodiscard]] QRect paintedArea() const;
    [[nodiscard]] bool isSolidRow(int y) const;

    // Multiplied by `light`, then mixed towards `wash` by its alpha.
    [[nodiscard]] RunImage lit(QColor light, QColor wash) const;

    // One whose alpha is not premultiplied must be solid wherever it is painted on, as a window is.
    [[nodiscard]] static bool canPaintOn(const QImage& target);
    // `part` of this goes to `place`, as far as the target reaches.
    void paint(QImage& target, QPoint place, QRect part, qreal opacity = 1) const;
    static void fill(QImage& target, QRect area, QRgb colour, qreal opacity);
    [[nodiscard]] QImage toImage(QRect part) const;

    // As it lies in memory, so only the very same program can read it back.
    friend QDataStream& operator<<(QDataStream& stream, const RunImage& image);
    friend QDataStream& operator>>(QDataStream& stream, RunImage& image);

private:
    [[nodiscard]] std::span<const Run> runsOf(int y) const;
    void setColours(std::vector<QRgb> colours);
    [[nodiscard]] const QRgb* coloursFor(const QImage& target) const;

    QSize m_size;
    std::shared_ptr<const Rows> m_rows;
    std::shared_ptr<const std::vector<QRgb>> m_colours;
    // With red and blue exchanged, as a browser's canvas has them. Empty until one is painted on.
    std::shared_ptr<std::vector<QRgb>> m_exchanged;
};

} // namespace numberyard
