test-push-out = Pushing out
view-shortest-push = Shortest push
view-all-pushes = All pushes

push-forward = forward
push-back = back
push-depth-of = depth { $size }
push-shortest = shortest push
push-formula = push = { $sign }depth × { $normal }

push-depth = The shadow of { $a } can slide clear forward or back. The shorter slide is the depth.
push-depth-held = One shadow holds the other, so either slide is longer than the part that they share.
push-first = The way of the slide gives the push its sign. It is the first push, so keep it.
push-better = This push is shorter than that of axis { $axis }. Keep it instead.
push-no-better = This push is no shorter than that of axis { $axis }. Let it go.
push-none-on-axis = These shadows are apart already, so there is nothing to push.

push-end-overlapping = Axis { $axis } gave the shortest push. It leaves { $a } just touching { $b }.
push-end-touching = The least depth is zero. { $a } only touches { $b }, and needs no push.
push-end-separated = Axis { $axis } has a gap. { $a } is clear of { $b }, and needs no push.
push-end-concave = This push parts the shadows. With a concave shape, a shorter one may part the shapes, or none may be needed.

mistake-unsigned-push = Gives the push no sign
mistake-unsigned-push-why = An axis points whichever way its edge happened to run. Half the time the way out is the opposite one, and a push along the axis drives the shape deeper in.
mistake-shared-length = Takes the shared length as the depth
mistake-shared-length-why = When one shadow holds the other, the part that they share is just the smaller shadow. To get clear, it must also travel to the end of the larger one.
mistake-long-axis = Does not normalise the axis
mistake-long-axis-why = The normal is as long as its edge. That length multiplies the depth, and then multiplies the push again. The verdict survives; the push does not.
