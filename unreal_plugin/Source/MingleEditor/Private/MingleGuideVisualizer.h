#pragma once

#include "ComponentVisualizer.h"

/** Draws the guide lines of a selected actor. */
class FMingleGuideVisualizer : public FComponentVisualizer
{
public:
	virtual void DrawVisualization(
		const UActorComponent* Component, const FSceneView* View, FPrimitiveDrawInterface* PDI) override;
};
