// Evidence: Flow, ALS.
#pragma once

#include "CoreMinimal.h"

class FLifetimeProperty
{
public:
	std::string StandIn;
};

// As in the engine, the parameter must have this name.
#define DOREPLIFETIME(Class, Property) (void)&Class::Property, OutLifetimeProps.Add({#Property})
