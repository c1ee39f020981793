#pragma once

#include "core/game/job.h"
#include "ui/shell/exporter.h"
#include "ui/shell/print_choices.h"

#include <QDialog>

namespace pasapas {

class Notice;

/// Asks what to put on paper, and then previews it, prints it or saves it as a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(QWidget* window, PrintSubject subject, Exporter& exporter);

    void done(int result) override;

signals:
    void written(const pasapas::Exporter::Result& result);

private:
    std::function<Printout(const std::stop_token&)> recipe();
    void preview();
    void savePdf();
    void print();
    void reportNotPrinted();

    Exporter& exporter_;
    PrintChoices* choices_;
    Notice* notice_;
    std::shared_ptr<std::atomic<int>> made_ = std::make_shared<std::atomic<int>>(0);
    bool asking_ = false; ///< A dialog of its own is open.
    Job job_;
};

} // namespace pasapas
