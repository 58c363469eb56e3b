// Evidence: VRE, UXT. It is empty, and only makes a module that includes it name this one in its rules.
#pragma once
