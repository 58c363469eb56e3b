#include "Session/MingleDebugDraw.h"

#include "DrawDebugHelpers.h"
#include "HAL/IConsoleManager.h"
#include "Library/MingleUnits.h"

#if ENABLE_DRAW_DEBUG

namespace
{
TAutoConsoleVariable<FString> CVarMingleDebug(TEXT("mingle.Debug"), TEXT(""),
	TEXT("What Mingle draws: 0 for nothing, 1 for all but markers, or any of "
		 "bodies,walls,rings,thresholds,slots,routes,gaze,markers,labels,ground,links,zones,places."),
	ECVF_Cheat);

void DrawLayer(const UWorld& World, MingleWorld* Core, MingleDebugLayer Layer, const FColor& Colour)
{
	TArray<MingleDebugItem> Items;
	Mingle::ReadList(Items,
		[Core, Layer](MingleDebugItem* Buffer, size_t Capacity, size_t* Count)
		{ return mingle_debug_draw(Core, Layer, Buffer, sizeof(MingleDebugItem), Capacity, Count); });
	// Lines in the plane of the floor would flicker.
	const FVector Lift(0.0, 0.0, 2.0);
	for (const MingleDebugItem& Item : Items)
	{
		const FVector Location = Mingle::ToLocation(Item.position) + Lift;
		if (Item.shape == MINGLE_DEBUG_SHAPE_LINE)
		{
			DrawDebugLine(&World, Location, Mingle::ToLocation(Item.end) + Lift, Colour);
		}
		else if (Item.shape == MINGLE_DEBUG_SHAPE_CIRCLE)
		{
			const int32 Segments = Layer == MINGLE_DEBUG_LAYER_MARKERS ? 4 : 32;
			DrawDebugCircle(&World, Location, Mingle::ToCentimetres(Item.radius), Segments, Colour, false, -1.0f, 0,
				0.0f, FVector(1.0, 0.0, 0.0), FVector(0.0, 1.0, 0.0), false);
		}
		else if (Item.shape == MINGLE_DEBUG_SHAPE_LABEL)
		{
			DrawDebugString(&World, Location, UTF8_TO_TCHAR(Item.text), nullptr, Colour, 0.0f);
		}
	}
}
}

void Mingle::DrawDebug(const UWorld& World, MingleWorld* Core)
{
	const FString Wanted = CVarMingleDebug.GetValueOnGameThread();
	const auto Draw = [&](const TCHAR* Name, MingleDebugLayer Layer, const FColor& Colour)
	{
		if (Wanted.Contains(Name) || (Wanted == TEXT("1") && Layer != MINGLE_DEBUG_LAYER_MARKERS))
		{
			DrawLayer(World, Core, Layer, Colour);
		}
	};
	Draw(TEXT("bodies"), MINGLE_DEBUG_LAYER_BODIES, FColor::White);
	Draw(TEXT("walls"), MINGLE_DEBUG_LAYER_WALLS, FColor::Red);
	Draw(TEXT("rings"), MINGLE_DEBUG_LAYER_RINGS, FColor::Green);
	Draw(TEXT("thresholds"), MINGLE_DEBUG_LAYER_THRESHOLDS, FColor::Yellow);
	Draw(TEXT("slots"), MINGLE_DEBUG_LAYER_SLOTS, FColor::Green);
	Draw(TEXT("routes"), MINGLE_DEBUG_LAYER_ROUTES, FColor::Cyan);
	Draw(TEXT("gaze"), MINGLE_DEBUG_LAYER_GAZE, FColor::Magenta);
	Draw(TEXT("markers"), MINGLE_DEBUG_LAYER_MARKERS, FColor::Orange);
	Draw(TEXT("labels"), MINGLE_DEBUG_LAYER_LABELS, FColor::White);
	Draw(TEXT("ground"), MINGLE_DEBUG_LAYER_GROUND, FColor::Orange);
	Draw(TEXT("links"), MINGLE_DEBUG_LAYER_LINKS, FColor::Cyan);
	Draw(TEXT("zones"), MINGLE_DEBUG_LAYER_ZONES, FColor::Yellow);
	Draw(TEXT("places"), MINGLE_DEBUG_LAYER_PLACES, FColor::Green);
}

#else

void Mingle::DrawDebug(const UWorld&, MingleWorld*) {}

#endif
