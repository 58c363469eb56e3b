// Evidence: Epic's reference. It is empty, and only makes a module that has a task name this one in its rules.
#pragma once
