#include "core/search/classic/kernel.h"

void pasapas::classic::searchAvx2(const Task& task)
{
    const Kernel kernel(task);
}
