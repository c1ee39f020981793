#pragma once

#include "core/setter/equivalence.h"
#include "ui/create/tool.h"

class QLineEdit;

namespace pasapas {

class BoardStrip;
class StepCard;

/// The changes that keep a puzzle the same, and whether another puzzle is this one in disguise.
class DisguiseTool final : public Tool {
    Q_OBJECT

public:
    DisguiseTool();

    QString title() const override { return tr("Disguise"); }
    bool suits(const Puzzle& puzzle) const override { return canTransform(puzzle); }
    void decorate(Scene& scene) const override;

private:
    enum class Part : std::uint8_t { Rows, Columns, Bands, Stacks, Digits };

    struct Change {
        Puzzle before;
        Transformation how;
        CellSet first; ///< The two parts swapped, if that is what it was.
        CellSet second;
    };

    void study() override;
    void forget() override { change_.reset(); }
    void render() override;
    static bool comparable(const Puzzle& puzzle);
    Part part() const;
    /// How many lines one such part has.
    int thickness() const;
    QString nameOf(int index) const;
    void listParts();
    void swapParts();
    void apply(const Transformation& how, const CellSet& first = {}, const CellSet& second = {});
    Explanation compared(std::vector<Scene>& pair) const;

    std::optional<Change> change_;
    QComboBox* part_;
    QComboBox* first_;
    QComboBox* second_;
    QToolButton* swap_;
    QToolButton* transpose_;
    QToolButton* turn_;
    QToolButton* mirror_;
    QToolButton* shuffle_;
    QToolButton* canonical_;
    QLineEdit* other_;
    StepCard* card_;
    BoardStrip* pair_;
};

} // namespace pasapas
