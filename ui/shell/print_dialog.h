#pragma once

#include "core/game/job.h"
#include "ui/board/order_box.h"
#include "ui/print/press.h"
#include "ui/shell/exporter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QRadioButton;
class QSpinBox;

namespace pasapas {

class Notice;

/// Asks what to put on paper, and then previews it, prints it or saves it as a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(QWidget* window, Sheet sheet, Notation notation, Exporter& exporter);

signals:
    void written(const pasapas::Exporter::Result& result);

private:
    using Recipe = std::function<Printout(const std::stop_token&)>;

    QLayout* makeChoices();
    Recipe recipe() const;
    QPageSize::PageSizeId paper() const;
    void preview();
    void savePdf();
    void print();
    void reportNotPrinted();

    Sheet sheet_;
    Notation notation_;
    Exporter& exporter_;
    std::uint64_t seed_ = Random::freshSeed(); ///< So that the booklet printed is the one previewed.
    QRadioButton* position_;
    QRadioButton* booklet_;
    QRadioButton* worked_;
    QCheckBox* notes_;
    OrderBox* order_;
    QSpinBox* count_;
    QComboBox* perPage_;
    QComboBox* paper_;
    Notice* notice_;
    Job job_;
};

} // namespace pasapas
